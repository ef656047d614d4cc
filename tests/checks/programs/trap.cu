__global__ void validate() {
  if (threadIdx.x == 3) __trap(); //! assert
}

int main() {
  validate<<<1, 32>>>();
  cudaDeviceSynchronize();
}
//! says thread 3 of block 0 called `__trap`
