// A tuning blog's matrix product: `uint`, CEIL_DIV, launch bounds from template arguments, and register tiles.
#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <vector>

#define CEIL_DIV(M, N) (((M) + (N)-1) / (N))
#define OFFSET(row, col, ld) ((row) * (ld) + (col))

template <const int BM, const int BN, const int BK, const int TM>
__global__ void __launch_bounds__((BM * BN) / TM, 1) sgemm(int N, int K, float alpha, const float *A, const float *B, float *C) {
  static_assert(BM % TM == 0 && BM * BK == BM * BN / TM);
  const uint col = threadIdx.x % BN, row = threadIdx.x / BN;
  __shared__ float As[BM * BK];
  __shared__ __align__(16) float Bs[BK * BN];
  assert(BN * BK == blockDim.x);
  A += blockIdx.y * BM * K;
  B += blockIdx.x * BN;
  C += OFFSET(blockIdx.y * BM, blockIdx.x * BN, N);
  float results[TM] = {0.0};
  for (uint k = 0; k < K; k += BK, A += BK, B += BK * N) {
    As[threadIdx.x] = A[OFFSET(threadIdx.x / BK, threadIdx.x % BK, K)];
    Bs[threadIdx.x] = B[OFFSET(row, col, N)];
    __syncthreads();
    _Pragma("unroll") for (uint d = 0; d < BK; ++d)
#pragma unroll (TM)
      for (uint r = 0; r < TM; ++r) results[r] += As[(row * TM + r) * BK + d] * Bs[d * BN + col];
    __syncthreads();
  }
  for (uint r = 0; r < TM; ++r) C[OFFSET(row * TM + r, col, N)] = alpha * results[r];
}

int main() {
  constexpr uint n = 32, tile = 16;
  std::vector<std::vector<float>> host(3, std::vector<float>(n * n));
  float *d[3];
  for (int m = 0; m < 3; m++) {
    for (auto &v : host[m]) v = (rand() % 5) * (rand() % 2 ? 1 : -1.);
    cudaMalloc(d + m, sizeof(float) * n * n);
    cudaMemcpy(d[m], host[m].data(), sizeof(float) * n * n, cudaMemcpyHostToDevice);
  }
  auto kernel = sgemm<tile, tile, 4, 4>;
  cudaFuncSetAttribute(kernel, cudaFuncAttributePreferredSharedMemoryCarveout, cudaSharedmemCarveoutMaxShared);
  dim3 gridDim(CEIL_DIV(n, tile), CEIL_DIV(n, tile));
  dim3 blockDim(tile * tile / 4);
  kernel<<<gridDim, blockDim>>>(n, n, 0.5, d[0], d[1], d[2]);
  cudaMemcpy(host[2].data(), d[2], sizeof(float) * n * n, cudaMemcpyDeviceToHost);
  double trace = 0;
  for (uint i = 0; i < n; i++) trace += host[2][i * n + i];
  printf("trace %.1f, corner %.1f\n", trace, host.back().back());
  for (float *p : d) cudaFree(p);
}
