__global__ void f(const int *next, int *len, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i >= n) return; int c = 0; for (int r = i; r != -1; r = next[r]) c++; len[i] = c; }
