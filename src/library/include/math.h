#pragma once
#include <bits/long_double.h>
#include <bits/math_builtins.h>
#include <stdlib.h>

#define M_E 2.7182818284590452354
#define M_LOG2E 1.4426950408889634074
#define M_LOG10E 0.43429448190325182765
#define M_LN2 0.69314718055994530942
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.78539816339744830962
#define M_1_PI 0.31830988618379067154
#define M_2_PI 0.63661977236758134308
#define M_2_SQRTPI 1.12837916709551257390
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.70710678118654752440
#define M_PIf 3.14159265358979323846f
#define HUGE_VAL (__builtin_huge_val())
#define HUGE_VALF (__builtin_huge_valf())
#define INFINITY (__builtin_huge_valf())
#define NAN (__builtin_nanf(""))
#define MAXFLOAT 3.40282347e+38F
#define FP_NAN 0
#define FP_INFINITE 1
#define FP_ZERO 2
#define FP_SUBNORMAL 3
#define FP_NORMAL 4

typedef float float_t;
typedef double double_t;

__host__ __device__ double fma(double, double, double) __asm__("fma.f64");
__host__ __device__ float fmaf(float, float, float) __asm__("fma.f32");
__host__ __device__ float fma(float, float, float) __asm__("fma.f32");
template <class A, class B, class C> __host__ __device__ __ws::IfArithmetic<A, B> fma(A a, B b, C c) {
  return fma((double)a, (double)b, (double)c);
}
__host__ __device__ double ldexp(double, int);
__host__ __device__ float ldexpf(float, int) __asm__("ldexp");
__host__ __device__ float ldexp(float, int);
template <class T> __host__ __device__ __ws::IfInteger<T> ldexp(T x, int n) { return ldexp((double)x, n); }
__host__ __device__ double scalbn(double, int) __asm__("ldexp");
__host__ __device__ float scalbnf(float, int) __asm__("ldexp");
__host__ __device__ float scalbn(float, int) __asm__("ldexp");
__host__ __device__ double frexp(double, int *);
__host__ __device__ float frexpf(float, int *) __asm__("frexp");
__host__ __device__ float frexp(float, int *);
template <class T> __host__ __device__ __ws::IfInteger<T> frexp(T x, int *n) { return frexp((double)x, n); }
__host__ __device__ double remquo(double, double, int *);
__host__ __device__ float remquof(float, float, int *) __asm__("remquo");
__host__ __device__ float remquo(float, float, int *);
__host__ __device__ int isnanf(float) __asm__("isnan.f32");

namespace __ws {
__host__ __device__ long bits_of(double) __asm__("bitcast.i64.f64");
__host__ __device__ int bits_of(float) __asm__("bitcast.i32.f32");
__host__ __device__ double with_bits(long) __asm__("bitcast.f64.i64");
__host__ __device__ float with_bits(int) __asm__("bitcast.f32.i32");

template <class T> __host__ __device__ T next_after(T from, T to) {
  if (from == to || isnan(from) || isnan(to)) return from == to ? to : from + to;
  if (from == 0) return copysign(with_bits(bits_of(T(0)) + 1), to);
  return with_bits(bits_of(from) + ((from < to) == (from > 0) ? 1 : -1));
}

template <class T> __host__ __device__ T split_whole(T x, T *whole) {
  *whole = trunc(x);
  return copysign(isinf(x) ? T(0) : x - *whole, x);
}
}

__host__ __device__ inline double nextafter(double from, double to) { return __ws::next_after(from, to); }
__host__ __device__ inline float nextafterf(float from, float to) { return __ws::next_after(from, to); }
__host__ __device__ inline float nextafter(float from, float to) { return __ws::next_after(from, to); }
template <class A, class B> __host__ __device__ __ws::IfArithmetic<A, B> nextafter(A from, B to) {
  return __ws::next_after<double>(from, to);
}
__host__ __device__ inline double modf(double x, double *whole) { return __ws::split_whole(x, whole); }
__host__ __device__ inline float modff(float x, float *whole) { return __ws::split_whole(x, whole); }
__host__ __device__ inline float modf(float x, float *whole) { return __ws::split_whole(x, whole); }
__host__ __device__ inline double fdim(double a, double b) { return a <= b ? 0 : a - b; }
__host__ __device__ inline float fdimf(float a, float b) { return a <= b ? 0 : a - b; }
__host__ __device__ inline float fdim(float a, float b) { return fdimf(a, b); }
template <class A, class B> __host__ __device__ __ws::IfArithmetic<A, B> fdim(A a, B b) {
  return fdim((double)a, (double)b);
}
__host__ __device__ inline void sincos(double x, double *sine, double *cosine) { *sine = sin(x), *cosine = cos(x); }
__host__ __device__ inline void sincosf(float x, float *sine, float *cosine) { *sine = sin(x), *cosine = cos(x); }
__host__ __device__ inline void sincos(float x, float *sine, float *cosine) { sincosf(x, sine, cosine); }

// A float is exact as a double, so these need no overloads.
__host__ __device__ inline long lround(double x) { return (long)round(x); }
__host__ __device__ inline long lroundf(float x) { return (long)round(x); }
__host__ __device__ inline long long llround(double x) { return (long long)round(x); }
__host__ __device__ inline long long llroundf(float x) { return (long long)round(x); }
__host__ __device__ inline long lrint(double x) { return (long)rint(x); }
__host__ __device__ inline long lrintf(float x) { return (long)rint(x); }
__host__ __device__ inline long long llrint(double x) { return (long long)rint(x); }
__host__ __device__ inline long long llrintf(float x) { return (long long)rint(x); }
__host__ __device__ inline int ilogb(double x) { return isinf(x) ? 2147483647 : fabs(x) > 0 ? (int)logb(x) : 1 << 31; }
__host__ __device__ inline int ilogbf(float x) { return ilogb(x); }
__host__ __device__ inline double nan(const char *) { return __builtin_nan(""); }
__host__ __device__ inline float nanf(const char *) { return __builtin_nanf(""); }
__host__ __device__ inline bool isgreater(double a, double b) { return a > b; }
__host__ __device__ inline bool isgreaterequal(double a, double b) { return a >= b; }
__host__ __device__ inline bool isless(double a, double b) { return a < b; }
__host__ __device__ inline bool islessequal(double a, double b) { return a <= b; }
__host__ __device__ inline bool islessgreater(double a, double b) { return a < b || a > b; }
__host__ __device__ inline bool isunordered(double a, double b) { return isnan(a) || isnan(b); }

template <class T> __host__ __device__ __ws::IfArithmetic<T, T, int> fpclassify(T x) {
  if (!isfinite(x)) return isnan(x) ? FP_NAN : FP_INFINITE;
  if (x == 0) return FP_ZERO;
  return fabs(x) < (__is_same(T, float) ? 1.17549435082228751e-38 : 2.2250738585072014e-308) ? FP_SUBNORMAL : FP_NORMAL;
}
template <class T> __host__ __device__ __ws::IfArithmetic<T, T, bool> isnormal(T x) {
  return fpclassify(x) == FP_NORMAL;
}

// Declared all the same: a program's own global `y1` clashes with them under nvcc too.
[[warpscope::unsupported("Bessel functions")]] __host__ __device__ double j0(double);
[[warpscope::unsupported("Bessel functions")]] __host__ __device__ double j1(double);
[[warpscope::unsupported("Bessel functions")]] __host__ __device__ double jn(int, double);
[[warpscope::unsupported("Bessel functions")]] __host__ __device__ double y0(double);
[[warpscope::unsupported("Bessel functions")]] __host__ __device__ double y1(double);
[[warpscope::unsupported("Bessel functions")]] __host__ __device__ double yn(int, double);

namespace std {
using ::sqrt, ::cbrt, ::fabs, ::floor, ::ceil, ::trunc, ::round, ::rint, ::nearbyint, ::exp, ::exp2, ::expm1, ::log;
using ::log2, ::log10, ::log1p, ::logb, ::sin, ::cos, ::tan, ::asin, ::acos, ::atan, ::sinh, ::cosh, ::tanh, ::asinh;
using ::acosh, ::atanh, ::erf, ::erfc, ::tgamma, ::lgamma, ::pow, ::atan2, ::hypot, ::fmod, ::remainder, ::copysign;
using ::fmin, ::fmax, ::fma, ::ldexp, ::scalbn, ::frexp, ::remquo, ::nextafter, ::modf, ::fdim, ::lround, ::llround;
using ::lrint, ::llrint, ::ilogb, ::nan, ::isnan, ::isinf, ::isfinite, ::signbit, ::fpclassify, ::isnormal, ::isgreater;
using ::isgreaterequal, ::isless, ::islessequal, ::islessgreater, ::isunordered, ::float_t, ::double_t;
using ::sqrtf, ::fabsf, ::floorf, ::ceilf, ::expf, ::logf, ::log10f, ::sinf, ::cosf, ::tanf, ::asinf, ::acosf, ::atanf;
using ::sinhf, ::coshf, ::tanhf, ::powf, ::atan2f, ::fmodf, ::ldexpf, ::frexpf, ::modff;
using ::cbrtf, ::truncf, ::roundf, ::rintf, ::nearbyintf, ::exp2f, ::expm1f, ::log2f, ::log1pf, ::logbf, ::asinhf;
using ::acoshf, ::atanhf, ::erff, ::erfcf, ::tgammaf, ::lgammaf, ::hypotf, ::remainderf, ::copysignf, ::fminf, ::fmaxf;
using ::fmaf, ::scalbnf, ::remquof, ::nextafterf, ::fdimf, ::lroundf, ::llroundf, ::lrintf, ::llrintf, ::ilogbf, ::nanf;

template <class T> T hypot(T x, T y, T z) { return T(::hypot(::hypot((double)x, (double)y), (double)z)); }
}
