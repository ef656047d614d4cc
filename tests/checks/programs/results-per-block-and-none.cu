// One result for each block, two for each thread, and none at all.
__global__ void totals(float *sums) { if (threadIdx.x == 0) sums[blockIdx.x] = 1; }
__global__ void pairs(float *x) { int i = 2 * (blockIdx.x * blockDim.x + threadIdx.x); x[i] = x[i + 1] = 1; }
__global__ void guarded(float *y, int n) { if (threadIdx.x > n) y[threadIdx.x] = 1; }
int main() {
  float *sums, *x, *y, host[200];
  cudaMalloc(&sums, 8 * sizeof(float)), cudaMalloc(&x, sizeof host), cudaMalloc(&y, sizeof host);
  totals<<<500 / 64, 64>>>(sums);
  pairs<<<3, 32>>>(x);
  guarded<<<1, 200>>>(y, 200);
  cudaMemcpy(host, sums, 8 * sizeof(float), cudaMemcpyDeviceToHost); //! uninit-global
  cudaMemcpy(host, x, sizeof host, cudaMemcpyDeviceToHost); //! uninit-global
  cudaMemcpy(host, y, sizeof host, cudaMemcpyDeviceToHost); //! uninit-global
  cudaFree(sums), cudaFree(x), cudaFree(y);
}
//! says never covered element 7 of the 8
//! says never covered elements 192-199 of the 200
//! says The latest launch, of `guarded` on line 10, wrote nothing to it.
