__global__ void k(int *x) { if (threadIdx.x < 16) __syncthreads(); x[threadIdx.x] = 1; }
