__global__ void keep(const int *in, int *out, int *count, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n && in[i] % 2) out[atomicAdd(count, 1)] = in[i]; }
