__global__ void vector_add(const float *A, const float *B, float *C, int N) {}
extern "C" void solve(const float *A, const float *B, float *C, int N) { vector_add<<<(N + 255) / 256, 256>>>(A, B, C, N); cudaDeviceSynchronize(); }
