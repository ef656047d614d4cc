__global__ void k(const int *in, int *out, int start, int end) { int i = start + blockIdx.x * blockDim.x + threadIdx.x; if (i < end) atomicAdd(out, in[i]); }
extern "C" void solve(const int *input, int *output, int N, int S, int E) { k<<<(E - S + 255) / 256, 256>>>(input, output, S, E); }
