// Copies through int4 and uchar4, with a scalar tail.
#include <stdint.h>
#include <inttypes.h>
#include <stdio.h>
#include <algorithm>

#define INT4(value) (reinterpret_cast<int4 *>(&(value))[0])
#define MAX_BLOCKS 2

__global__ void copy4(int *in, int *out, int N) {
  int idx = blockIdx.x * blockDim.x + threadIdx.x;
  for (int i = idx; i < N / 4; i += blockDim.x * gridDim.x) {
    alignas(16) int staged[4];
    INT4(staged[0]) = __ldg(reinterpret_cast<const int4 *>(in) + i);
    uchar4 &bytes = *reinterpret_cast<uchar4 *>(staged + 1);
    bytes = make_uchar4(bytes.w, bytes.z, bytes.y, bytes.x);
    INT4(out[4 * i]) = INT4(staged[0]);
  }
  if (idx < N % 4) out[N - 1 - idx] = in[N - 1 - idx];
}

int main() {
  const int N = 1003;
  int *h, *in, *out;
  cudaMallocHost(&h, N * sizeof(int));
  cudaMalloc(&in, N * sizeof(int)); cudaMalloc(&out, N * sizeof(int));
  std::generate(h, h + N, [n = 0]() mutable { return n += 3; });
  cudaMemcpyAsync(in, h, N * sizeof(int), cudaMemcpyHostToDevice);
  copy4<<<min((N / 4 + 63) / 64, MAX_BLOCKS), 64>>>(in, out, N);
  cudaMemcpyAsync(h, out, N * sizeof(int), cudaMemcpyDeviceToHost, 0);
  cudaStreamSynchronize(0);
  uint64_t hash = UINT64_C(14695981039346656037);
  std::for_each(h, h + N, [&hash](uint32_t v) { hash = (hash ^ v) * 1099511628211ULL; });
  printf("%#010x %d %016" PRIx64 " aligned %d\n", h[1], h[N - 1], hash, (uintptr_t)out % 256 == 0);
  cudaFreeHost(h); cudaFree(in); cudaFree(out);
}
