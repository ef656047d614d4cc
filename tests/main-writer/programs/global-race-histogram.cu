__global__ void histo(const unsigned char *data, int n, unsigned *bins) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) bins[data[i]]++; }
