// What a kernel has for launching others, besides the calls that are declared for both sides.
#pragma once

#define cudaStreamTailLaunch ((cudaStream_t)0x3)
#define cudaStreamFireAndForget ((cudaStream_t)0x4)

namespace __ws {
__device__ void launch(const void *kernel, void **args, const dim3 &grid, const dim3 &block, size_t sharedBytes = 0,
                       cudaStream_t stream = 0) __asm__("cuda.launchChild");

// Without `from`, it fills.
template <class Word> __global__ void move_words(Word *to, const Word *from, Word value, size_t count) {
  for (size_t at = threadIdx.x; at < count; at += blockDim.x) to[at] = from ? from[at] : value;
}

inline __device__ cudaError_t move_in_child(void *to, const void *from, unsigned char byte, size_t size, cudaStream_t stream) {
  if (((size_t)to | (size_t)from | size) % 4 == 0)
    move_words<unsigned><<<1, 32, 0, stream>>>((unsigned *)to, (const unsigned *)from, byte * 0x01010101u, size / 4);
  else move_words<unsigned char><<<1, 32, 0, stream>>>((unsigned char *)to, (const unsigned char *)from, byte, size);
  return cudaSuccess;
}
}

inline __device__ cudaError_t cudaMemcpyAsync(void *dst, const void *src, size_t count, cudaMemcpyKind kind, cudaStream_t stream = 0) {
  if (kind != cudaMemcpyDeviceToDevice && kind != cudaMemcpyDefault) return cudaErrorInvalidMemcpyDirection;
  return __ws::move_in_child(dst, src, 0, count, stream);
}
inline __device__ cudaError_t cudaMemsetAsync(void *pointer, int value, size_t count, cudaStream_t stream = 0) {
  return __ws::move_in_child(pointer, nullptr, value, count, stream);
}
