// All lanes read, and all but one in the middle synchronise with the writer.
__device__ int out[32];
__global__ void reuse() {
  __shared__ int cell;
  if (threadIdx.x == 0) cell = 1;
  __syncwarp();
  out[threadIdx.x] = cell; //! shared-race
  if (threadIdx.x != 13) __syncwarp(~(1u << 13));
  if (threadIdx.x == 0) cell = 2; //! shared-race
}
int main() {
  reuse<<<1, 32>>>();
  cudaDeviceSynchronize();
}
//! says thread 13 of block 0 reads
