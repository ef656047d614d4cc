__global__ void k(float *x, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) x[i] = 1; }
void launch(float *x, int n, int block_size) { k<<<(n + block_size - 1) / block_size, block_size>>>(x, n); }
void launch2(float *x, int n, dim3 grid, dim3 block) { k<<<grid, block>>>(x, n); }
void launch3(float *x, int n, int numBlocks, int threadsPerBlock) { k<<<numBlocks, threadsPerBlock>>>(x, n); }
