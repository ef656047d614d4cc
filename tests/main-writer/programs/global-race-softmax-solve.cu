__global__ void s(const float *in, float *out, float *sum, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) atomicAdd(sum, expf(in[i])); __syncthreads(); if (i < n) out[i] = expf(in[i]) / *sum; }
extern "C" void solve(const float *input, float *output, int N) { float *t; cudaMalloc(&t, 4); cudaMemset(t, 0, 4); s<<<(N + 255) / 256, 256>>>(input, output, t, N); cudaFree(t); }
