// Each block has shared memory of its own.
__device__ int out[2];
__global__ void scale() {
  __shared__ int factor;
  if (blockIdx.x == 0) factor = 3;
  out[blockIdx.x] = factor; //! uninit-shared
}
int main() {
  scale<<<2, 1>>>();
  cudaDeviceSynchronize();
}
//! says thread 0 of block 1 read `factor`
