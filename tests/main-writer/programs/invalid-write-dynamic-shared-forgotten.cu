__global__ void k(float *x, int n) { extern __shared__ float s[]; int i = blockIdx.x * blockDim.x + threadIdx.x;
  s[threadIdx.x] = i < n ? x[i] : 0; __syncthreads(); if (i < n) x[i] = s[0]; }
void solve(float *x, int n) { k<<<(n + 255) / 256, 256, 256>>>(x, n); }
