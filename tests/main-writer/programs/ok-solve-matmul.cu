#include <cuda_runtime.h>
#define TILE 16
__global__ void mm(const float *A, const float *B, float *C, int M, int N, int K) {
  __shared__ float a[TILE][TILE], b[TILE][TILE];
  int row = blockIdx.y * TILE + threadIdx.y, col = blockIdx.x * TILE + threadIdx.x;
  float sum = 0;
  for (int t = 0; t < (N + TILE - 1) / TILE; t++) {
    a[threadIdx.y][threadIdx.x] = row < M && t * TILE + threadIdx.x < N ? A[row * N + t * TILE + threadIdx.x] : 0;
    b[threadIdx.y][threadIdx.x] = col < K && t * TILE + threadIdx.y < N ? B[(t * TILE + threadIdx.y) * K + col] : 0;
    __syncthreads();
    for (int k = 0; k < TILE; k++) sum += a[threadIdx.y][k] * b[k][threadIdx.x];
    __syncthreads();
  }
  if (row < M && col < K) C[row * K + col] = sum;
}
extern "C" void solve(const float *A, const float *B, float *C, int M, int N, int K) {
  mm<<<dim3((K + 15) / 16, (M + 15) / 16), dim3(16, 16)>>>(A, B, C, M, N, K);
}
