// The handle's stream does not wait for the one that fills the input.
#include <cublas_v2.h>
#include <curand_kernel.h>
#include <vector>

__global__ void fill(float *x) {
  x[threadIdx.x] = 1; //! global-race
}

int main() {
  float *x, sum;
  cudaMalloc(&x, 32 * sizeof(float));
  cudaMemset(x, 0, 32 * sizeof(float));
  cudaStream_t filling, summing;
  cudaStreamCreate(&filling);
  cudaStreamCreate(&summing);
  cublasHandle_t handle;
  cublasCreate(&handle);
  cublasSetStream(handle, summing);
  fill<<<1, 32, 0, filling>>>(x);
  cublasSasum(handle, 32, x, 1, &sum); //! global-race
  cublasDestroy(handle);
  cudaFree(x);
}
