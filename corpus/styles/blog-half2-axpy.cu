// Mixed precision: half2 arithmetic and four-way byte dot products.
#include <cstdio>
#include <cuda_fp16.h>

__global__ void haxpy(int n, half a, const half *x, half *y) {
  const half2 *x2 = (const half2 *)x;
  half2 *y2 = (half2 *)y;
  for (int i = threadIdx.x; i < n / 2; i += blockDim.x) y2[i] = __hfma2(__halves2half2(a, a), x2[i], y2[i]);
  if (threadIdx.x == 0 && n % 2) y[n - 1] = __hfma(a, x[n - 1], y[n - 1]);
}

__global__ void show(const half *y) {
  float2 pair = __half22float2(*(const half2 *)y);
  char4 a = {1, -2, 3, -4}, b = make_char4(5, 6, 7, 8);
  printf("%f %f %d %d\n", pair.x, pair.y, y[2] > y[1], __dp4a(a, b, 100));
}

int main() {
  const int n = 9;
  half x[n], y[n], *d;
  for (int i = 0; i < n; i++) { x[i] = __float2half(0.1f * i); y[i] = 1000.f / (n - i); }
  cudaMalloc(&d, 64);
  cudaMemcpy(d, x, sizeof x, cudaMemcpyHostToDevice);
  cudaMemcpy(d + 16, y, sizeof y, cudaMemcpyHostToDevice);
  haxpy<<<1, 4>>>(n, __float2half_rn(2.5f), d, d + 16);
  show<<<1, 1>>>(d + 16);
  cudaMemcpy(y, d + 16, sizeof y, cudaMemcpyDeviceToHost);
  for (half v : y) printf("%g ", (float)v);
  printf("\n");
  cudaFree(d);
}
