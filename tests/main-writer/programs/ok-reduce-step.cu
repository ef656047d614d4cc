__global__ void r(float *x, int stride, int n) { int i = (blockIdx.x * blockDim.x + threadIdx.x) * 2 * stride; if (i + stride < n) x[i] += x[i + stride]; }
