// A matrix that was never copied to the device.
#include <cublas_v2.h>
#include <curand_kernel.h>
#include <vector>

int main() {
  std::vector<float> x(8, 1.0f);
  float *y, two = 2;
  cudaMalloc(&y, 8 * sizeof(float));
  cudaMemset(y, 0, 8 * sizeof(float));
  cublasHandle_t handle;
  cublasCreate(&handle);
  cublasSaxpy(handle, 8, &two, x.data(), 1, y, 1); //! invalid-read
  cublasGetVector(8, sizeof(float), y, 1, x.data(), 1);
  cublasDestroy(handle);
  cudaFree(y);
}
//! says points to ordinary host memory
//! says `cublasGetVector` returns `CUBLAS_STATUS_MAPPING_ERROR`
