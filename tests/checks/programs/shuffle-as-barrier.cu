// A shuffle makes lanes meet but orders no memory.
__device__ int out[32];
__global__ void swap() {
  __shared__ int row[32];
  row[threadIdx.x] = threadIdx.x; //! shared-race
  int partner = __shfl_xor_sync(~0u, threadIdx.x, 1);
  out[threadIdx.x] = row[partner]; //! shared-race
}
int main() {
  swap<<<1, 32>>>();
  cudaDeviceSynchronize();
}
