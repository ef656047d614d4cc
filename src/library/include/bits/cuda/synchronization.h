// Barriers, fences, and the intrinsics in which the lanes of a warp meet.
#pragma once

__device__ void __syncthreads() __asm__("barrier");
__device__ int __syncthreads_count(int predicate) __asm__("barrier.count");
__device__ int __syncthreads_and(int predicate) __asm__("barrier.and");
__device__ int __syncthreads_or(int predicate) __asm__("barrier.or");
__device__ void __threadfence_block() __asm__("fence.block");
__device__ void __threadfence() __asm__("fence.device");
__device__ void __threadfence_system() __asm__("fence.system");
__device__ void __nanosleep(unsigned nanoseconds) __asm__("nanosleep");
__device__ long long clock64() __asm__("clock.device");
__device__ void __trap() __asm__("trap");
__device__ void __brkpt() __asm__("trap");

__device__ void __syncwarp(unsigned mask = 0xffffffff) __asm__("syncwarp");
__device__ unsigned __activemask() __asm__("activemask");
__device__ int __all_sync(unsigned mask, int predicate) __asm__("vote.all");
__device__ int __any_sync(unsigned mask, int predicate) __asm__("vote.any");
__device__ int __uni_sync(unsigned mask, int predicate) __asm__("vote.uni");
__device__ unsigned __ballot_sync(unsigned mask, int predicate) __asm__("vote.ballot");

#define __WS_EXCHANGES(T, bits) \
  __device__ T __shfl_sync(unsigned mask, T value, int lane, int width = 32) __asm__("shfl.idx." #bits); \
  __device__ T __shfl_up_sync(unsigned mask, T value, unsigned delta, int width = 32) __asm__("shfl.up." #bits); \
  __device__ T __shfl_down_sync(unsigned mask, T value, unsigned delta, int width = 32) __asm__("shfl.down." #bits); \
  __device__ T __shfl_xor_sync(unsigned mask, T value, int laneMask, int width = 32) __asm__("shfl.xor." #bits); \
  __device__ unsigned __match_any_sync(unsigned mask, T value) __asm__("match.any." #bits); \
  __device__ unsigned __ws_match_all(unsigned mask, T value) __asm__("match.all." #bits);
__WS_EXCHANGES(int, 32)
__WS_EXCHANGES(unsigned, 32)
__WS_EXCHANGES(float, 32)
__WS_EXCHANGES(long, 64)
__WS_EXCHANGES(unsigned long, 64)
__WS_EXCHANGES(long long, 64)
__WS_EXCHANGES(unsigned long long, 64)
__WS_EXCHANGES(double, 64)

template <class T> __device__ unsigned __match_all_sync(unsigned mask, T value, int *allEqual) {
  unsigned matched = __ws_match_all(mask, value);
  *allEqual = matched != 0;
  return matched;
}

__device__ int __reduce_add_sync(unsigned mask, int value) __asm__("reduce.add.i32");
__device__ int __reduce_min_sync(unsigned mask, int value) __asm__("reduce.min.i32");
__device__ int __reduce_max_sync(unsigned mask, int value) __asm__("reduce.max.i32");
__device__ unsigned __reduce_add_sync(unsigned mask, unsigned value) __asm__("reduce.add.u32");
__device__ unsigned __reduce_min_sync(unsigned mask, unsigned value) __asm__("reduce.min.u32");
__device__ unsigned __reduce_max_sync(unsigned mask, unsigned value) __asm__("reduce.max.u32");
__device__ unsigned __reduce_and_sync(unsigned mask, unsigned value) __asm__("reduce.and.u32");
__device__ unsigned __reduce_or_sync(unsigned mask, unsigned value) __asm__("reduce.or.u32");
__device__ unsigned __reduce_xor_sync(unsigned mask, unsigned value) __asm__("reduce.xor.u32");
