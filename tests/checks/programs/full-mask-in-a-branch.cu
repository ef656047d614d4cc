// Half the warp shuffles with a full mask while the rest waits at a barrier.
__device__ int out[32];
__global__ void spread() {
  int value = threadIdx.x;
  if (threadIdx.x < 16) value = __shfl_sync(0xffffffff, value, 0); //! bad-warp-mask
  __syncthreads();
  out[threadIdx.x] = value;
}
int main() {
  spread<<<1, 32>>>();
  cudaDeviceSynchronize();
}
//! says lanes 16-31 never made such a call
