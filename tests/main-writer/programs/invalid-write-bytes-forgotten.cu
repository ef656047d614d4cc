__global__ void k(const float *a, float *x, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) x[i] = a[i]; }
extern "C" void solve(const float *x, int N) { float *t; cudaMalloc(&t, N); k<<<(N + 255) / 256, 256>>>(x, t, N); cudaFree(t); }
