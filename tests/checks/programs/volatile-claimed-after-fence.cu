// Each block tests the variable once and may then set it. That is no flag.
__device__ volatile int owner;
__device__ int work[3];

__global__ void claim() {
  work[blockIdx.x] = 1;
  __threadfence();
  if (owner == 0) //! global-race
    owner = blockIdx.x + 1; //! global-race
}

int main() {
  claim<<<3, 1>>>();
  return cudaDeviceSynchronize();
}
