__global__ void keep(const int *in, const int *flags, const int *scan, int *out, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n && flags[i]) out[scan[i] - 1] = in[i]; }
