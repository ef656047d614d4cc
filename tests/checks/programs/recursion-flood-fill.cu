// Each call waits for the next, 400 deep.
#include <cstdio>
__device__ int cells[400];
__device__ void flood(int at) {
  if (at < 0 || at >= 400 || cells[at]) return;
  cells[at] = 1;
  flood(at + 1); //! invalid-write
  flood(at - 1);
}
__global__ void fill() { flood(0); }
int main() {
  fill<<<1, 1>>>();
  printf("%s\n", cudaGetErrorName(cudaDeviceSynchronize()));
}
//! says The recursion of `flood` overflows the stack
//! says cudaLimitStackSize
