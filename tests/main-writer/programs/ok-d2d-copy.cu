__global__ void k(float *x, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) x[i] += 1; }
extern "C" void solve(const float *A, float *B, int N) { cudaMemcpy(B, A, N * N * 3 * sizeof(float), cudaMemcpyDeviceToDevice); k<<<(N + 255) / 256, 256>>>(B, N); }
