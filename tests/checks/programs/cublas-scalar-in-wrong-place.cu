// A result on the device, while the pointer mode still says host.
#include <cublas_v2.h>
#include <curand_kernel.h>
#include <vector>

int main() {
  float *x;
  cudaMalloc(&x, 8 * sizeof(float));
  cudaMemset(x, 0, 8 * sizeof(float));
  cublasHandle_t handle;
  cublasCreate(&handle);
  cublasSdot(handle, 4, x, 1, x, 1, x + 4); //! host-fault
}
