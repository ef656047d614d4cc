__global__ void k(float *x, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) x[i] += 1; }
void run(float *x, int n) { float *d; cudaMalloc(&d, n * 4); cudaMemcpy(d, x, n * 4, cudaMemcpyHostToDevice); k<<<(n + 255) / 256, 256>>>(x, n); cudaFree(d); }
