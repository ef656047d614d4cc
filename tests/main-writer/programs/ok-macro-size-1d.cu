#define N 10
__global__ void t(float *a, float *b) { int x = threadIdx.x, y = blockIdx.x; b[y * N + x] = a[y * N + x]; }
