__global__ void r(float *x) { float v = x[threadIdx.x]; if (threadIdx.x % 32 < 16) v += __shfl_down_sync(0xffff, v, 8); x[threadIdx.x] = v; }
