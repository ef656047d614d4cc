// A sample-style reduction: a proxy for extern shared memory, explicit instantiations and a switch over block sizes.
#include <cooperative_groups.h>
#include <stdio.h>
namespace cg = cooperative_groups;

template <class T> struct SharedMemory {
  __device__ inline operator T *() { extern __shared__ int raw[]; return (T *)raw; }
  __device__ inline operator const T *() const { extern __shared__ int raw[]; return (T *)raw; }
};
template <> struct SharedMemory<double> {
  __device__ inline operator double *() { extern __shared__ __align__(sizeof(double)) unsigned char bytes[]; return reinterpret_cast<double *>(bytes); }
};

template <class T, unsigned int blockSize, bool exact>
__global__ void total(const T *__restrict__ in, T *__restrict__ out, unsigned int n) {
  cg::thread_block cta = cg::this_thread_block();
  T *sdata = SharedMemory<T>();
  unsigned int tid = threadIdx.x;
  T mine = 0;
  for (unsigned i = tid; i < n; i += 2 * blockSize) {
    mine += in[i];
    if (exact || i + blockSize < n) mine += in[i + blockSize];
  }
  sdata[tid] = mine;
  cg::sync(cta);
  if ((blockSize >= 128) && (tid < 64)) sdata[tid] = mine = mine + sdata[tid + 64];
  cg::sync(cta);
  cg::thread_block_tile<32> tile = cg::tiled_partition<32>(cta);
  if (cta.thread_rank() < 32) {
    if (blockSize >= 64) mine += sdata[tid + 32];
    for (int offset = tile.size() / 2; offset > 0; offset /= 2) mine += tile.shfl_down(mine, offset);
  }
  if (cta.thread_rank() == 0) *out = mine;
}

extern "C" bool isPow2(unsigned int x) { return ((x & (x - 1)) == 0); }

template <class T> T run(int n, int threads) {
  T *host = (T *)malloc(n * sizeof(T)), *in, result;
  for (int i = 0; i < n; i++) host[i] = (T)(rand() & 0xFF) / (T)4;
  cudaMalloc((void **)&in, (n + 1) * sizeof(T));
  cudaMemcpy(in, host, n * sizeof(T), cudaMemcpyHostToDevice);
#define LAUNCH(size) case size: (isPow2(n) ? total<T, size, true> : total<T, size, false>)<<<1, size, size * sizeof(T)>>>(in, in + n, n); break
  switch (threads) { LAUNCH(128); LAUNCH(64); LAUNCH(32); }
#undef LAUNCH
  cudaMemcpy(&result, in + n, sizeof(T), cudaMemcpyDeviceToHost);
  cudaFree(in);
  free(host);
  return result;
}
template int run<int>(int, int);
template double run(int n, int threads);

int main() {
  printf("%d\n", run<int>(1024, 128));
  printf("%.2f\n", run<float>(1000, 64));
  printf("%.2lf\n", run<double>(77, 32));
}
