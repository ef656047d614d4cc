#include <cuda_fp16.h>
__global__ void k(const half2 *a, half *b, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) b[i] = __hadd(a[i].x, a[i].y); }
