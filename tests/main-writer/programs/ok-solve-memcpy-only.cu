extern "C" void solve(const float *A, float *B, int N) { cudaMemcpy(B, A, N * sizeof(float), cudaMemcpyDeviceToDevice); }
