__global__ void k(float *x, int n) { __shared__ float s[128]; int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) s[threadIdx.x] = x[i]; __syncthreads(); if (i < n) x[i] = s[threadIdx.x]; }
void solve(float *x, int n) { k<<<(n + 255) / 256, 256>>>(x, n); }
