__device__ int *slot, result;
__global__ void answer() {
  int mine = 0;
  if (threadIdx.x == 0) slot = &mine;
  __syncthreads();
  if (threadIdx.x == 40) *slot = 42; //! invalid-write
  __syncthreads();
  if (threadIdx.x == 0) result = mine;
}
int main() {
  answer<<<1, 64>>>();
  return cudaDeviceSynchronize();
}
//! says another thread's `mine`
