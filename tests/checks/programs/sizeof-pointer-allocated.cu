// One wrong size, kept in a variable, is one finding however many lines overrun the array.
#include <cstdlib>
__global__ void square(float *x) { x[threadIdx.x] = threadIdx.x * threadIdx.x; }
int main() {
  float *host = (float *)malloc(32 * sizeof(float)), *device;
  size_t bytes = sizeof(host);
  cudaMalloc(&device, bytes);
  square<<<1, 32>>>(device);
  cudaMemcpy(host, device, 32 * sizeof(float), cudaMemcpyDeviceToHost); //! api-error
  cudaFree(device), free(host);
}
//! says comes from `sizeof(host)`. That is the size of a pointer
