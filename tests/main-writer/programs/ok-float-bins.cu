__global__ void h(const float *x, int *hist, int n, float lo, float hi) { __shared__ int s[64]; if (threadIdx.x < 64) s[threadIdx.x] = 0; __syncthreads();
  int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) atomicAdd(&s[(int)(x[i] * 64)], 1); __syncthreads(); if (threadIdx.x < 64) atomicAdd(&hist[threadIdx.x], s[threadIdx.x]); }
