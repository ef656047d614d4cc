__global__ void k(float *x) { __shared__ float s[256]; s[threadIdx.x + 1] = x[threadIdx.x]; __syncthreads(); x[threadIdx.x] = s[threadIdx.x]; }
