__global__ void seg(float *val, const int *rowStart, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) for (int j = rowStart[i]; j < rowStart[i + 1]; j++) val[j] *= 2; }
