#include <cstdio>
#include <cstdlib>
int main() {
  int *host = (int *)malloc(64), *device;
  cudaMalloc(&device, 64), cudaMemset(device, 0, 64);
  cudaMemcpy(host, device, sizeof(device), cudaMemcpyDeviceToHost);
  printf("%d\n", host[5]); //! uninit-host
  cudaFree(device), free(host);
}
//! says comes from `sizeof(device)`
