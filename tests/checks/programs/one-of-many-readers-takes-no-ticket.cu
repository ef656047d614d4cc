// 512 threads read the rate, and all but one of them take a ticket before it changes.
__device__ int rate, scaled[512];
__device__ unsigned tickets;

__global__ void step() {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  scaled[i] = i * rate; //! global-race
  if (i == 300) return;
  __threadfence();
  if (atomicAdd(&tickets, 1) == 510) rate++; //! global-race
}

int main() {
  step<<<8, 64>>>();
  return cudaDeviceSynchronize();
}
