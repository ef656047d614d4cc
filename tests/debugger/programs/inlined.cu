#include <algorithm>
#include <cstdio>
#include <vector>

struct Scale {
  short offset;
  float factor;
  __host__ __device__ float of(float x) const {
    return x * factor + offset;
  }
};
__device__ float2 operator+(float2 a, float2 b) { return make_float2(a.x + b.x, a.y + b.y); }
__device__ int clamp(int i, int n) {
  if (i >= n)
    return n - 1;
  return i;
}
__device__ void add(float2 &sum, const float *in, int i, Scale scale) {
  float2 term;
  term.x = scale.of(in[clamp(i, 3)]);
  term.y = 1;
  sum = sum + term;
}
__device__ void wait() { __syncthreads(); }
__global__ void k(float *data, Scale scale) {
  float2 sum = {0, 0};
  float tile[2];
  for (int i = 0; i < 2; i++) {
    if (i == threadIdx.x)
      continue;
    tile[i] = i + 5;
  }
  auto twice = [&] { sum.y *= 2; };
  for (int i = 2; i < 4; i++) {
    add(sum, data, i + threadIdx.x % 2, scale);
    wait();
    twice();
  }
  clamp(1, 2);
  data[threadIdx.x + 3] = sum.x + sum.y;
}
void check(int i) {
  if (i == 1)
    throw i;
}
int main() {
  std::vector<float> values(3, 1.5f);
  Scale scale{-2, 3};
  float best = 0, *data;
  for (int i = 0; i < 2; i++) {
    values[i] = scale.of(values[i] + i);
    best = std::max(best, values[i]);
    try {
      check(i);
    } catch (int) {
      best++;
    }
  }
  cudaMalloc(&data, 67 * sizeof(float));
  cudaMemcpy(data, values.data(), 12, cudaMemcpyHostToDevice);
  k<<<1, 64>>>(data, scale);
  cudaMemcpy(values.data(), data + 4, 4, cudaMemcpyDeviceToHost);
  printf("%g %g\n", best, values[0]);
  cudaFree(data);
}
