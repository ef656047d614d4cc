// 32 values, and more calls than the buffer holds with a wait between them.
#include <cstdio>
#define EIGHT(x) x, x, x, x, x, x, x, x
#define D "%d %d %d %d %d %d %d %d "
__global__ void show(int a) { printf(D D D D "100%%z\n", EIGHT(a), EIGHT(a), EIGHT(a), EIGHT(a)); }
__global__ void trace() { printf("%d\n", threadIdx.x); }
int main() {
  cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 512 * 1024);
  show<<<1, 1>>>(7);
  for (int round = 0; round < 2; round++) {
    trace<<<6, 256>>>();
    cudaDeviceSynchronize();
  }
}
