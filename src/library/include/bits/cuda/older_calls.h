// What books and courses still teach, and CUDA 13 has dropped or discourages.
#pragma once

#define __WS_RENAMED(old, current, ...) \
  [[deprecated("CUDA 13 removed it: call " #current " instead")]] cudaError_t old(__VA_ARGS__) __asm__(#current);
__WS_RENAMED(cudaThreadSynchronize, cudaDeviceSynchronize, void)
__WS_RENAMED(cudaThreadExit, cudaDeviceReset, void)
__WS_RENAMED(cudaThreadSetLimit, cudaDeviceSetLimit, cudaLimit limit, size_t value)
__WS_RENAMED(cudaThreadGetLimit, cudaDeviceGetLimit, size_t *value, cudaLimit limit)
__WS_RENAMED(cudaThreadSetCacheConfig, cudaDeviceSetCacheConfig, cudaFuncCache config)
__WS_RENAMED(cudaThreadGetCacheConfig, cudaDeviceGetCacheConfig, cudaFuncCache *config)

namespace __ws {
inline cudaMemLocation location_of(int device) {
  if (device == cudaCpuDeviceId) return {cudaMemLocationTypeHost, 0};
  return {cudaMemLocationTypeDevice, device};
}
}

[[deprecated("CUDA 13 wants a cudaMemLocation and flags in place of the device's number: "
             "cudaMemPrefetchAsync(pointer, count, {cudaMemLocationTypeDevice, device}, 0, stream)")]]
inline cudaError_t cudaMemPrefetchAsync(const void *pointer, size_t count, int device, cudaStream_t stream = 0) {
  return cudaMemPrefetchAsync(pointer, count, __ws::location_of(device), 0, stream);
}

[[deprecated("CUDA 13 wants a cudaMemLocation in place of the device's number: "
             "cudaMemAdvise(pointer, count, advice, {cudaMemLocationTypeDevice, device})")]]
inline cudaError_t cudaMemAdvise(const void *pointer, size_t count, cudaMemoryAdvise advice, int device) {
  return cudaMemAdvise(pointer, count, advice, __ws::location_of(device));
}

enum cudaSharedMemConfig { cudaSharedMemBankSizeDefault, cudaSharedMemBankSizeFourByte, cudaSharedMemBankSizeEightByte };

#define __WS_FIXED_BANKS [[deprecated("banks are four bytes wide on every GPU that CUDA 13 supports: drop the call")]]
__WS_FIXED_BANKS inline cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig) { return cudaSuccess; }
__WS_FIXED_BANKS inline cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig *config) {
  *config = cudaSharedMemBankSizeFourByte;
  return cudaSuccess;
}
template <class T> __WS_FIXED_BANKS cudaError_t cudaFuncSetSharedMemConfig(T *, cudaSharedMemConfig) { return cudaSuccess; }

#define __WS_NEEDS_MASK(name) \
  [[warpscope::removed("lanes no longer run in lockstep: call " #name "_sync, whose first argument names the lanes " \
                       "that take part (0xffffffff for a whole warp)")]] __device__
template <class T> __WS_NEEDS_MASK(__shfl) T __shfl(T value, int lane, int width = 32);
template <class T> __WS_NEEDS_MASK(__shfl_up) T __shfl_up(T value, unsigned delta, int width = 32);
template <class T> __WS_NEEDS_MASK(__shfl_down) T __shfl_down(T value, unsigned delta, int width = 32);
template <class T> __WS_NEEDS_MASK(__shfl_xor) T __shfl_xor(T value, int laneMask, int width = 32);
__WS_NEEDS_MASK(__any) int __any(int predicate);
__WS_NEEDS_MASK(__all) int __all(int predicate);
__WS_NEEDS_MASK(__ballot) unsigned __ballot(int predicate);
