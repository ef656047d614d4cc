// One block-scoped atomic is enough: the other block's atomic is outside its scope.
__device__ int peak;

__global__ void count() {
  if (blockIdx.x == 0) atomicMax(&peak, threadIdx.x); //! global-race
  else atomicMax_block(&peak, threadIdx.x); //! global-race
}

int main() {
  count<<<2, 64>>>();
  return cudaDeviceSynchronize();
}
//! says Use `atomicMax` on line 6
