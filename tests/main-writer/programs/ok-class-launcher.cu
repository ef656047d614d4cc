__global__ void k(float *x, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) x[i] = 1; }
struct Layer { float *w; int n; void forward() { k<<<1, 32>>>(w, n); } };
