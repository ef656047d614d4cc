__global__ void r(const float *x, float *o, int n) { __shared__ float p[32]; int i = blockIdx.x * blockDim.x + threadIdx.x; float v = i < n ? x[i] : 0; for (int d = 16; d; d /= 2) v += __shfl_down_sync(~0u, v, d); if (threadIdx.x % 32 == 0) p[threadIdx.x / 32] = v;
  if (threadIdx.x == 0) { float t = 0; for (int w = 0; w < blockDim.x / 32; w++) t += p[w]; atomicAdd(o, t); } }
