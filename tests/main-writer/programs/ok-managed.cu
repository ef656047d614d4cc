__global__ void k(float *x, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) x[i] += 1; }
float run(float *x, int n) { for (int i = 0; i < n; i++) x[i] = i; k<<<(n + 255) / 256, 256>>>(x, n); cudaDeviceSynchronize(); return x[n - 1]; }
