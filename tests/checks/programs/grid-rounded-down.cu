// Integer division leaves the last elements without a thread.
__global__ void fill(float *x) { x[blockIdx.x * blockDim.x + threadIdx.x] = 1; }
int main() {
  float *d_x, host[100];
  cudaMalloc(&d_x, sizeof host);
  fill<<<100 / 32, 32>>>(d_x);
  cudaMemcpy(host, d_x, sizeof host, cudaMemcpyDeviceToHost); //! uninit-global
  cudaFree(d_x);
}
//! says The launch of `fill` on line 6 has only 96 threads
//! says never covered elements 96-99
