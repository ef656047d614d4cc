__global__ void t(const float *a, float *b, int cols) { b[blockIdx.x * cols + threadIdx.x] = a[blockIdx.x * cols + threadIdx.x]; }
