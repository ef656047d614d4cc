__global__ void k(float *x, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) x[i] = 1; }
extern "C" void solve(float *x, int N) { float *t; cudaMalloc(&t, N * 4); k<<<(N + 255) / 256, 256>>>(t, N); }
