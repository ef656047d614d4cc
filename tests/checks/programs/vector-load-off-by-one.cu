// A float4 needs 16-byte alignment.
__device__ float4 out;
__global__ void load(const float *x) { out = *(const float4 *)(x + 1); } //! misaligned
int main() {
  float *x;
  cudaMalloc(&x, 64);
  cudaMemset(x, 0, 64);
  load<<<1, 1>>>(x);
  cudaFree(x);
}
//! says a multiple of 16
