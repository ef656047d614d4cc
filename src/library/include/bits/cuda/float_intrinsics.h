#pragma once

__device__ int __float_as_int(float x) __asm__("bitcast.i32.f32");
__device__ unsigned __float_as_uint(float x) __asm__("bitcast.i32.f32");
__device__ float __int_as_float(int x) __asm__("bitcast.f32.i32");
__device__ float __uint_as_float(unsigned x) __asm__("bitcast.f32.i32");
__device__ long long __double_as_longlong(double x) __asm__("bitcast.i64.f64");
__device__ double __longlong_as_double(long long x) __asm__("bitcast.f64.i64");
__device__ int __double2hiint(double x) __asm__("high.f64");
__device__ int __double2loint(double x) __asm__("low.f64");
__device__ double __hiloint2double(int high, int low) __asm__("join.f64");
__device__ double __int2double_rn(int x) __asm__("convert.f64.i32");
__device__ double __uint2double_rn(unsigned x) __asm__("convert.f64.u32");

// The modes round to nearest even, towards zero, up and down.
#define __WS_CONVERSION(To, name, From, kinds) \
  __device__ To name##_rn(From) __asm__("convert_rn." kinds); \
  __device__ To name##_rz(From) __asm__("convert_rz." kinds); \
  __device__ To name##_ru(From) __asm__("convert_ru." kinds); \
  __device__ To name##_rd(From) __asm__("convert_rd." kinds);
__WS_CONVERSION(int, __float2int, float, "i32.f32")
__WS_CONVERSION(unsigned, __float2uint, float, "u32.f32")
__WS_CONVERSION(long long, __float2ll, float, "i64.f32")
__WS_CONVERSION(unsigned long long, __float2ull, float, "u64.f32")
__WS_CONVERSION(int, __double2int, double, "i32.f64")
__WS_CONVERSION(unsigned, __double2uint, double, "u32.f64")
__WS_CONVERSION(long long, __double2ll, double, "i64.f64")
__WS_CONVERSION(unsigned long long, __double2ull, double, "u64.f64")
__WS_CONVERSION(float, __int2float, int, "f32.i32")
__WS_CONVERSION(float, __uint2float, unsigned, "f32.u32")
__WS_CONVERSION(float, __ll2float, long long, "f32.i64")
__WS_CONVERSION(float, __ull2float, unsigned long long, "f32.u64")
__WS_CONVERSION(float, __double2float, double, "f32.f64")
__WS_CONVERSION(double, __ll2double, long long, "f64.i64")
__WS_CONVERSION(double, __ull2double, unsigned long long, "f64.u64")

#define __WS_ROUNDED(T, name, operation, ...) \
  __device__ T name##_rn(__VA_ARGS__) __asm__(operation); \
  __device__ T name##_rz(__VA_ARGS__) __asm__(operation ".rz"); \
  __device__ T name##_ru(__VA_ARGS__) __asm__(operation ".ru"); \
  __device__ T name##_rd(__VA_ARGS__) __asm__(operation ".rd");
#define __WS_ARITHMETIC(T, prefix, fused, kind) \
  __WS_ROUNDED(T, prefix##add, "add." kind, T, T) \
  __WS_ROUNDED(T, prefix##sub, "sub." kind, T, T) \
  __WS_ROUNDED(T, prefix##mul, "mul." kind, T, T) \
  __WS_ROUNDED(T, prefix##div, "div." kind, T, T) \
  __WS_ROUNDED(T, prefix##rcp, "rcp." kind, T) \
  __WS_ROUNDED(T, prefix##sqrt, "sqrt." kind, T) \
  __WS_ROUNDED(T, fused, "fma." kind, T, T, T)
__WS_ARITHMETIC(float, __f, __fmaf, "f32")
__WS_ARITHMETIC(double, __d, __fma, "f64")
__device__ float __frsqrt_rn(float x) __asm__("rsqrt.f32");
__device__ float __saturatef(float x) __asm__("saturate.f32");

// The fast functions are built as the hardware builds them, but its last bit is not always reproduced.
__device__ float __sinf(float x) __asm__("fast_sin.f32");
__device__ float __cosf(float x) __asm__("fast_cos.f32");
inline __device__ float __tanf(float x) { return __sinf(x) / __cosf(x); }
__device__ float __tanhf(float x) __asm__("tanh.f32");
__device__ float __log2f(float x) __asm__("log2.f32");
inline __device__ void __sincosf(float x, float *sine, float *cosine) { *sine = __sinf(x), *cosine = __cosf(x); }
inline __device__ float __logf(float x) { return __log2f(x) * 0.693147181f; }
inline __device__ float __log10f(float x) { return __log2f(x) * 0.301029996f; }
inline __device__ float __expf(float x) { return exp2f(x * 1.44269504f); }
inline __device__ float __exp10f(float x) { return exp2f(x * 3.32192809f); }
inline __device__ float __powf(float x, float y) { return exp2f(y * __log2f(x)); }
// A reciprocal that would be subnormal becomes zero.
inline __device__ float __fdividef(float x, float y) { return x * __frcp_rn(fabsf(y) > 0x1p126f ? y * INFINITY : y); }
__device__ float fdividef(float x, float y) __asm__("div.f32");
__device__ double fdivide(double x, double y) __asm__("div.f64");
