// The host reads managed memory straight after the launch.
#include <cstdio>
__global__ void twice(int *x) { x[threadIdx.x] *= 2; } //! global-race
int main() {
  int *x;
  cudaMallocManaged(&x, 32 * sizeof(int));
  for (int i = 0; i < 32; i++) x[i] = i;
  twice<<<1, 32>>>(x);
  printf("%d\n", x[5]); //! global-race
  cudaFree(x);
}
//! says The host uses `x` without waiting for the GPU
//! says before line 9
