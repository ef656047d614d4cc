float *buffer;
__global__ void fill(float *x, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) x[i] = i; }
void setUp(int n) { cudaMalloc(&buffer, n * sizeof(float)); }
void run(int n) { fill<<<(n + 63) / 64, 64>>>(buffer, n); }
void tearDown() { cudaFree(buffer); }
