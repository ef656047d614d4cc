#pragma once

__device__ unsigned __isGlobal(const void *pointer);
__device__ unsigned __isShared(const void *pointer);
__device__ unsigned __isConstant(const void *pointer);
__device__ unsigned __isLocal(const void *pointer);

namespace __ws {
__device__ unsigned shared_address(const void *pointer) __asm__("shared.address");
__device__ char *shared_pointer(unsigned address) __asm__("shared.pointer");
}
inline __device__ size_t __cvta_generic_to_shared(const void *pointer) { return __ws::shared_address(pointer); }
inline __device__ void *__cvta_shared_to_generic(size_t address) { return __ws::shared_pointer(address); }
#define __WS_SAME_ADDRESSES(space) \
  inline __device__ size_t __cvta_generic_to_##space(const void *pointer) { return (size_t)pointer; } \
  inline __device__ void *__cvta_##space##_to_generic(size_t address) { return (void *)address; }
__WS_SAME_ADDRESSES(global) __WS_SAME_ADDRESSES(constant) __WS_SAME_ADDRESSES(local)

// There are no caches here, so a hint changes nothing, except that `__ldcv` must read anew each time.
#define __WS_LOAD(name) template <class T> __device__ T name(const T *address) { return *address; }
#define __WS_STORE(name) template <class T, class Value> __device__ void name(T *address, Value value) { *address = value; }
__WS_LOAD(__ldg) __WS_LOAD(__ldca) __WS_LOAD(__ldcg) __WS_LOAD(__ldcs) __WS_LOAD(__ldlu)
__WS_STORE(__stwb) __WS_STORE(__stcg) __WS_STORE(__stcs) __WS_STORE(__stwt)

template <class T> __device__ T __ldcv(const T *address) {
  if constexpr (__is_class(T)) return *address;
  else return *(const volatile T *)address;
}
