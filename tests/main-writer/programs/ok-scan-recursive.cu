__global__ void blk(const float *in, float *out, float *sums, int n) { __shared__ float s[256]; int t = threadIdx.x, i = blockIdx.x * 256 + t; s[t] = i < n ? in[i] : 0; __syncthreads();
  for (int d = 1; d < 256; d *= 2) { float v = t >= d ? s[t - d] : 0; __syncthreads(); s[t] += v; __syncthreads(); } if (i < n) out[i] = s[t]; if (t == 255 && sums) sums[blockIdx.x] = s[t]; }
__global__ void add(float *out, const float *sums, int n) { int i = blockIdx.x * 256 + threadIdx.x; if (blockIdx.x && i < n) out[i] += sums[blockIdx.x - 1]; }
void scan(const float *in, float *out, int n) { int b = (n + 255) / 256; if (b == 1) { blk<<<1, 256>>>(in, out, nullptr, n); return; } float *s; cudaMalloc(&s, b * 4); blk<<<b, 256>>>(in, out, s, n); scan(s, s, b); add<<<b, 256>>>(out, s, n); cudaFree(s); }
