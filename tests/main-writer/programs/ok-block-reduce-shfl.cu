__device__ float warpSum(float v) { for (int o = 16; o; o >>= 1) v += __shfl_xor_sync(~0u, v, o); return v; }
__global__ void layernorm(float *out, const float *inp, const float *weight, int N, int C, float eps) { __shared__ float part[8];
  const float *x = inp + blockIdx.x * C; float s = 0; for (int i = threadIdx.x; i < C; i += blockDim.x) s += x[i];
  s = warpSum(s); if (threadIdx.x % 32 == 0) part[threadIdx.x / 32] = s; __syncthreads();
  s = 0; for (int w = 0; w < 8; w++) s += part[w];
  for (int i = threadIdx.x; i < C; i += blockDim.x) out[blockIdx.x * C + i] = (x[i] - s / C) * weight[i]; }
