__global__ void rev(float *x, int n) { __shared__ float s[256]; int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) { s[threadIdx.x] = x[i]; __syncthreads(); x[i] = s[0]; } }
void solve(float *x, int n) { rev<<<(n + 255) / 256, 256>>>(x, n); }
