// The thread with the highest index need not be the last to count.
__device__ int count, kept[64], total;

__global__ void compact() {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int at = atomicAdd(&count, 1); //! global-race
  if (at < 64) kept[at] = i;
  if (i == 95) total = count; //! global-race
}

int main() {
  compact<<<3, 32>>>();
  return cudaDeviceSynchronize();
}
