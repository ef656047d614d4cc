// Shallow recursion, one that nvcc makes a loop of, and a deep one under a raised limit.
#include <cstdio>
__device__ int cells[400];
__device__ int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
__device__ int steps(int n, int done) { return n == 0 ? done : steps(n - 1, done + 1); }
__device__ void flood(int at) {
  if (at < 0 || at >= 400 || cells[at]) return;
  cells[at] = 1;
  flood(at + 1);
  flood(at - 1);
}
__global__ void shallow(int n) { printf("%d %d\n", fibonacci(n), steps(30 * n, 0)); }
__global__ void deep() { flood(0); }
int main() {
  shallow<<<1, 1>>>(10);
  if (cudaDeviceSynchronize()) return 1;
  cudaDeviceSetLimit(cudaLimitStackSize, 32768);
  deep<<<1, 1>>>();
  return cudaDeviceSynchronize();
}
