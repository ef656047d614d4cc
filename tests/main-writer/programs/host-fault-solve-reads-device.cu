__global__ void sum(const float *in, float *out, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) atomicAdd(out, in[i]); }
extern "C" void solve(const float *input, float *output, int N) { *output = 0; sum<<<(N + 255) / 256, 256>>>(input, output, N); }
