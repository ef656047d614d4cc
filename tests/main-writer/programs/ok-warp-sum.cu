__global__ void rowSum(const float *in, float *out) {
  float v = in[blockIdx.x * 32 + threadIdx.x];
  for (int d = 16; d; d /= 2) v += __shfl_down_sync(0xffffffff, v, d);
  if (threadIdx.x % 32 == 0) out[blockIdx.x] = v;
}
