// A block-scope fence does not reach the other block.
__device__ int ready, letter, copy;
__global__ void post() {
  if (blockIdx.x == 0) {
    letter = 7; //! global-race
    __threadfence_block();
    atomicExch(&ready, 1);
  } else {
    while (atomicAdd(&ready, 0) == 0) {}
    copy = letter; //! global-race
  }
}
int main() {
  post<<<2, 1>>>();
  cudaDeviceSynchronize();
}
//! says Blocks race on `letter`
