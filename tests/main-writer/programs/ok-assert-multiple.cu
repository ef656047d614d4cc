#include <cassert>
__global__ void k(const float4 *a, float4 *b) { int i = blockIdx.x * blockDim.x + threadIdx.x; b[i] = a[i]; }
void launch(const float *a, float *b, int n) { assert(n % 4096 == 0); k<<<n / 1024, 256>>>((const float4 *)a, (float4 *)b); }
