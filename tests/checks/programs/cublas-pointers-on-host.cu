// The array of a batch's pointers must be on the device too.
#include <cublas_v2.h>
#include <curand_kernel.h>
#include <vector>

int main() {
  float *A, one = 1, zero = 0;
  cudaMalloc(&A, 8 * sizeof(float));
  cudaMemset(A, 0, 8 * sizeof(float));
  float *inputs[] = {A}, *outputs[] = {A + 4};
  cublasHandle_t handle;
  cublasCreate(&handle);
  cublasSgemmBatched(handle, CUBLAS_OP_N, CUBLAS_OP_N, 2, 2, 2, &one, inputs, 2, inputs, 2, &zero, outputs, 2, 1); //! invalid-read
  cublasDestroy(handle);
  cudaFree(A);
}
//! says The array of pointers must itself be in device memory
