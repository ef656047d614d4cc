#define N 10
__global__ void t(float *a, float *b) { int x = threadIdx.x, y = threadIdx.y; b[x * N + y] = a[y * N + x]; }
