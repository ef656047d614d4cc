template <unsigned blockSize, class T> __global__ void reduce(const T *in, T *out, int n) {
  __shared__ T s[blockSize];
  unsigned tid = threadIdx.x; T v = 0;
  for (int i = blockIdx.x * blockSize + tid; i < n; i += gridDim.x * blockSize) v += in[i];
  s[tid] = v; __syncthreads();
  for (unsigned k = blockSize / 2; k > 0; k >>= 1) { if (tid < k) s[tid] += s[tid + k]; __syncthreads(); }
  if (tid == 0) out[blockIdx.x] = s[0];
}
