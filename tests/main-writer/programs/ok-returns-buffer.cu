__global__ void k(float *x, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) x[i] = 1; }
float *ones(int n) { float *d; cudaMalloc(&d, n * 4); k<<<(n + 255) / 256, 256>>>(d, n); return d; }
