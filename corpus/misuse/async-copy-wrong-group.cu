// A thread reads its own element, but has waited for one group too few.
#include <cuda_pipeline.h>
#include <cstdio>

__global__ void stage(const int* in, int* out) {
  __shared__ int tile[64];
  __pipeline_memcpy_async(&tile[threadIdx.x], &in[threadIdx.x], sizeof(int));
  __pipeline_commit();
  __pipeline_wait_prior(1);
  out[threadIdx.x] = tile[threadIdx.x];
}

int main() {
  int *in, *out;
  cudaMalloc(&in, 256);
  cudaMalloc(&out, 256);
  cudaMemset(in, 0, 256);
  stage<<<1, 64>>>(in, out);
  cudaFree(in);
  cudaFree(out);
}
