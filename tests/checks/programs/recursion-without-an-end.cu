// The base case is never met, since the steps pass over it.
#include <cstdio>
__device__ float halve(int n) { return n == 0 ? 1 : 0.5f * halve(n - 2) + n; } //! invalid-write
__global__ void start(int n) { printf("%f\n", halve(n)); }
int main() {
  start<<<1, 1>>>(7);
  printf("%s\n", cudaGetErrorName(cudaDeviceSynchronize()));
}
