__global__ void r(float *x, int offset, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i >= offset && i < n) x[i] += x[i - offset]; }
