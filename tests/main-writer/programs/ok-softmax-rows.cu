__global__ void softmax(const float *x, float *y, int rows, int cols) {
  extern __shared__ float s[]; int row = blockIdx.x, t = threadIdx.x; if (row >= rows) return;
  float m = -1e30f; for (int c = t; c < cols; c += blockDim.x) m = fmaxf(m, x[row * cols + c]);
  s[t] = m; __syncthreads();
  for (int k = blockDim.x / 2; k; k /= 2) { if (t < k) s[t] = fmaxf(s[t], s[t + k]); __syncthreads(); }
  for (int c = t; c < cols; c += blockDim.x) y[row * cols + c] = expf(x[row * cols + c] - s[0]);
}
