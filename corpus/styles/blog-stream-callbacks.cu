// Chunks in a vector of streams, with registered memory, stream-ordered allocation and a host callback.
#include <iostream>
#include <numeric>
#include <vector>

struct Chunk { int id; const int *data; size_t count; long sum; };

__global__ void square(int *v, size_t n) {
  for (size_t i = threadIdx.x; i < n; i += blockDim.x) v[i] *= v[i];
}

void CUDART_CB finish(void *user) {
  auto *chunk = static_cast<Chunk *>(user);
  chunk->sum = std::accumulate(chunk->data, chunk->data + chunk->count, 0L);
}

int main() {
  constexpr size_t kChunks = 3, kEach = 100;
  std::vector<int> values(kChunks * kEach);
  std::iota(std::begin(values), std::end(values), -50);
  cudaHostRegister(values.data(), values.size() * sizeof(int), cudaHostRegisterDefault);
  std::vector<cudaStream_t> streams(kChunks);
  for (auto &s : streams) cudaStreamCreateWithFlags(&s, cudaStreamNonBlocking);
  std::vector<Chunk> chunks;
  chunks.reserve(kChunks);
  for (size_t c = 0; c != kChunks; ++c) {
    int *host = &values.at(c * kEach), *device = nullptr;
    chunks.push_back({static_cast<int>(c), host, kEach, 0});
    cudaMallocAsync(&device, kEach * sizeof(int), streams[c]);
    cudaMemcpyAsync(device, host, kEach * sizeof(int), cudaMemcpyHostToDevice, streams[c]);
    square<<<1, 64, 0, streams[c]>>>(device, kEach);
    cudaMemcpyAsync(host, device, kEach * sizeof(int), cudaMemcpyDeviceToHost, streams[c]);
    cudaFreeAsync(device, streams[c]);
    cudaLaunchHostFunc(streams[c], finish, &chunks.back());
  }
  for (cudaStream_t s : streams) {
    while (cudaStreamQuery(s) == cudaErrorNotReady) continue;
    cudaStreamDestroy(s);
  }
  for (const auto &[id, data, count, sum] : chunks) std::cout << id << ": " << sum << " from " << count << ", first " << *data << '\n';
  cudaHostUnregister(values.data());
}
