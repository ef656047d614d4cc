// The result of an asynchronous copy is read at once.
#include <cstdio>
int main() {
  int *device, *pinned;
  cudaMalloc(&device, 64);
  cudaMallocHost(&pinned, 64);
  cudaMemset(device, -1, 64);
  cudaMemcpyAsync(pinned, device, 64, cudaMemcpyDeviceToHost); //! global-race
  printf("%d\n", pinned[3]); //! global-race
  cudaDeviceSynchronize();
  cudaFree(device);
  cudaFreeHost(pinned);
}
//! says `pinned[3]`
