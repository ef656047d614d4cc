// With a beta of 1 the result is an input too. Gaps between the columns, and the other triangle, are not.
#include <cublas_v2.h>
#include <curand_kernel.h>
#include <vector>

int main() {
  float host[4] = {1, 2, 3, 4}, *A, *C, *T, one = 1;
  cudaMalloc(&A, 8 * sizeof(float));
  cudaMalloc(&C, 4 * sizeof(float));
  cudaMalloc(&T, 4 * sizeof(float));
  cublasHandle_t handle;
  cublasCreate(&handle);
  cublasSetMatrix(2, 2, sizeof(float), host, 2, A, 4);
  cublasSetVector(1, sizeof(float), host, 1, T + 1, 1);
  cublasStrsv(handle, CUBLAS_FILL_MODE_LOWER, CUBLAS_OP_N, CUBLAS_DIAG_UNIT, 2, T, 2, A, 1);
  cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, 2, 2, 2, &one, A, 4, A, 4, &one, C, 2); //! uninit-global
  cublasDestroy(handle);
  cudaFree(A), cudaFree(C), cudaFree(T);
}
//! says `cublasSgemm` read `C[0]`, but nothing had written it
