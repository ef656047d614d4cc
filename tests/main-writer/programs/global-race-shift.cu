__global__ void r(float *x, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n - 1) x[i] = x[i + 1]; }
