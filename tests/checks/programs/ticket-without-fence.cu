// The last block adds up the others' results, but nobody fences.
__device__ unsigned tickets;
__device__ int parts[8], total;
__global__ void gather() {
  parts[blockIdx.x] = blockIdx.x + 1; //! global-race
  if (atomicAdd(&tickets, 1) != gridDim.x - 1) return;
  for (int b = 0; b < gridDim.x; b++) total += parts[b]; //! global-race
}
int main() {
  gather<<<8, 1>>>();
  cudaDeviceSynchronize();
}
//! says it needs a `__threadfence()`
//! says To hand data to another block
