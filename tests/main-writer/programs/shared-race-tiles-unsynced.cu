#define TILE 16
__global__ void mm(const float *A, const float *B, float *C, int width) {
  __shared__ float a[TILE][TILE], b[TILE][TILE];
  int row = blockIdx.y * TILE + threadIdx.y, col = blockIdx.x * TILE + threadIdx.x;
  float sum = 0;
  for (int t = 0; t < width / TILE; t++) {
    a[threadIdx.y][threadIdx.x] = A[row * width + t * TILE + threadIdx.x];
    b[threadIdx.y][threadIdx.x] = B[(t * TILE + threadIdx.y) * width + col];
    __syncthreads();
    for (int k = 0; k < TILE; k++) sum += a[threadIdx.y][k] * b[k][threadIdx.x];
  }
  C[row * width + col] = sum;
}
