#include <cstdio>
__global__ void trace() { printf("%d\n", threadIdx.x); } //! lost-output
int main() {
  cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 512 * 1024);
  trace<<<12, 256>>>();
  return cudaDeviceSynchronize();
}
//! says It holds 2,048 calls
