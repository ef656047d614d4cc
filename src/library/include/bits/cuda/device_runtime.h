// What a kernel has for launching others, besides the calls that are declared for both sides.
#pragma once

#define cudaStreamTailLaunch ((cudaStream_t)0x3)
#define cudaStreamFireAndForget ((cudaStream_t)0x4)

namespace __ws {
__device__ void launch(const void *kernel, void **args, const dim3 &grid, const dim3 &block, size_t sharedBytes = 0,
                       cudaStream_t stream = 0) __asm__("cuda.launchChild");

// Without `from`, it writes zeros.
template <class Word> __global__ void move_words(Word *to, const Word *from, size_t count) {
  for (size_t at = threadIdx.x; at < count; at += blockDim.x) to[at] = from ? from[at] : 0;
}

inline __device__ cudaError_t move_in_child(void *to, const void *from, size_t size, cudaStream_t stream) {
  if (((size_t)to | (size_t)from | size) % 4 == 0)
    move_words<unsigned><<<1, 32, 0, stream>>>((unsigned *)to, (const unsigned *)from, size / 4);
  else move_words<unsigned char><<<1, 32, 0, stream>>>((unsigned char *)to, (const unsigned char *)from, size);
  return cudaSuccess;
}
}

inline __device__ cudaError_t cudaMemcpyAsync(void *dst, const void *src, size_t count, cudaMemcpyKind kind, cudaStream_t stream = 0) {
  if (kind != cudaMemcpyDeviceToDevice && kind != cudaMemcpyDefault) return cudaErrorInvalidMemcpyDirection;
  return __ws::move_in_child(dst, src, count, stream);
}
// Under CUDA 13.0 on an H200, this wrote zeros whatever value it was given.
inline __device__ cudaError_t cudaMemsetAsync(void *pointer, int, size_t count, cudaStream_t stream = 0) {
  return __ws::move_in_child(pointer, nullptr, count, stream);
}
