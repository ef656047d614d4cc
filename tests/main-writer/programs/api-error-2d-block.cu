__global__ void k(float *x, int r, int c) { int i = blockIdx.y * blockDim.y + threadIdx.y, j = blockIdx.x * blockDim.x + threadIdx.x; if (i < r && j < c) x[i * c + j] = 1; }
extern "C" void solve(float *x, int rows, int cols) { k<<<dim3((cols + 63) / 64, (rows + 63) / 64), dim3(64, 64)>>>(x, rows, cols); }
