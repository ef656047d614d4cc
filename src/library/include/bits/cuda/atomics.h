// Exactly the overloads of sm_90, so that `atomicMax` on a float or `atomicAdd` on a `long` fails as under nvcc.
#pragma once

#define __WS_SCOPED(T, name, label, ...) \
  __device__ T name(T *address, __VA_ARGS__) __asm__("atomic." label); \
  __device__ T name##_block(T *address, __VA_ARGS__) __asm__("atomic." label ".block"); \
  __device__ T name##_system(T *address, __VA_ARGS__) __asm__("atomic." label ".system");
#define __WS_ATOMIC(T, name, label) __WS_SCOPED(T, name, label, T value)

#define __WS_ATOMICS_OF_ANY_INTEGER(T, kind) \
  __WS_ATOMIC(T, atomicMin, "min." kind) \
  __WS_ATOMIC(T, atomicMax, "max." kind) \
  __WS_ATOMIC(T, atomicAnd, "and." kind) \
  __WS_ATOMIC(T, atomicOr, "or." kind) \
  __WS_ATOMIC(T, atomicXor, "xor." kind)

#define __WS_INTEGER_ATOMICS(T, kind) \
  __WS_ATOMICS_OF_ANY_INTEGER(T, kind) \
  __WS_ATOMIC(T, atomicAdd, "add." kind) \
  __WS_ATOMIC(T, atomicExch, "exch." kind) \
  __WS_SCOPED(T, atomicCAS, "cas." kind, T compare, T value)

__WS_INTEGER_ATOMICS(int, "i32")
__WS_INTEGER_ATOMICS(unsigned, "u32")
__WS_INTEGER_ATOMICS(unsigned long long, "u64")
__WS_ATOMICS_OF_ANY_INTEGER(long long, "i64")
__WS_ATOMIC(int, atomicSub, "sub.i32")
__WS_ATOMIC(unsigned, atomicSub, "sub.u32")
__WS_ATOMIC(unsigned, atomicInc, "inc.u32")
__WS_ATOMIC(unsigned, atomicDec, "dec.u32")
__WS_ATOMIC(float, atomicExch, "exch.f32")
__WS_ATOMIC(float, atomicAdd, "add.f32")
__WS_ATOMIC(double, atomicAdd, "add.f64")
__device__ unsigned short atomicCAS(unsigned short *address, unsigned short compare, unsigned short value)
    __asm__("atomic.cas.u16");

// CUDA promises atomicity for each component, not for the vector.
#define __WS_VECTOR_ADD(add) \
  inline __device__ float2 add(float2 *address, float2 value) { \
    return {add(&address->x, value.x), add(&address->y, value.y)}; \
  } \
  inline __device__ float4 add(float4 *address, float4 value) { \
    return {add(&address->x, value.x), add(&address->y, value.y), add(&address->z, value.z), add(&address->w, value.w)}; \
  }
__WS_VECTOR_ADD(atomicAdd)
__WS_VECTOR_ADD(atomicAdd_block)
__WS_VECTOR_ADD(atomicAdd_system)
