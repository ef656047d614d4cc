__global__ void dot(const float *a, const float *b, float *result, int n) {
  __shared__ float s[256]; int i = blockIdx.x * blockDim.x + threadIdx.x;
  s[threadIdx.x] = i < n ? a[i] * b[i] : 0; __syncthreads();
  for (int k = 128; k; k /= 2) { if (threadIdx.x < k) s[threadIdx.x] += s[threadIdx.x + k]; __syncthreads(); }
  if (threadIdx.x == 0) *result += s[0];
}
