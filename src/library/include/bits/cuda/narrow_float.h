// A 16-bit floating-point type and its pair. cuda_fp16.h and cuda_bf16.h each include this, having defined:
//   __WS_ONE, __WS_PAIR, __WS_RAW   the names of the types
//   __WS_FORMAT                     a namespace with widen, rn, rz, ru, rd and atomic_add, all on the bits
//   __WS_NAME(prefix, suffix)       a function's name around the format's word: __WS_NAME(__, 2float) is __half2float
//   __WS_BOTH_HALVES                the name of the function that makes a pair of one value
// A float has over twice the precision of either, so one operation done in floats and rounded again is exact.
#include <bits/cuda/saturated.h>

#define __WS_FUNCTION inline __host__ __device__
#define __WS_WIDE(value) __WS_FORMAT::widen((value).__x)
#define __WS_EACH_INTEGER(apply) \
  apply(short) apply(unsigned short) apply(int) apply(unsigned) apply(long) apply(unsigned long) \
  apply(long long) apply(unsigned long long)
#define __WS_INTEGER_MEMBERS(T) \
  __host__ __device__ __WS_ONE(T value) : __x(__WS_FORMAT::rn((double)value)) {} \
  __host__ __device__ operator T() const { return __ws::saturated<T>(__WS_FORMAT::widen(__x)); }

struct __WS_RAW { unsigned short x; };

struct __WS_ONE {
  unsigned short __x;
  __WS_ONE() = default;
  __host__ __device__ constexpr __WS_ONE(const __WS_RAW &raw) : __x(raw.x) {}
  __host__ __device__ __WS_ONE(float value) : __x(__WS_FORMAT::rn(value)) {}
  __host__ __device__ __WS_ONE(double value) : __x(__WS_FORMAT::rn(value)) {}
  __WS_EACH_INTEGER(__WS_INTEGER_MEMBERS)
  __host__ __device__ operator float() const { return __WS_FORMAT::widen(__x); }
  __host__ __device__ operator __WS_RAW() const { return {__x}; }
  __host__ __device__ operator char() const { return __ws::saturated<char>(__WS_FORMAT::widen(__x)); }
  __host__ __device__ operator signed char() const { return __ws::saturated<signed char>(__WS_FORMAT::widen(__x)); }
  __host__ __device__ operator unsigned char() const { return __ws::saturated<unsigned char>(__WS_FORMAT::widen(__x)); }
  __host__ __device__ constexpr operator bool() const { return (__x & 0x7fff) != 0; }
};

struct __align__(4) __WS_PAIR {
  __WS_ONE x, y;
  __WS_PAIR() = default;
  __host__ __device__ constexpr __WS_PAIR(const __WS_ONE &low, const __WS_ONE &high) : x(low), y(high) {}
};

__WS_FUNCTION __WS_ONE __WS_NAME(__ushort_as_, )(unsigned short bits) { return __WS_ONE(__WS_RAW{bits}); }
__WS_FUNCTION __WS_ONE __WS_NAME(__short_as_, )(short bits) { return __WS_ONE(__WS_RAW{(unsigned short)bits}); }
__WS_FUNCTION unsigned short __WS_NAME(__, _as_ushort)(__WS_ONE a) { return a.__x; }
__WS_FUNCTION short __WS_NAME(__, _as_short)(__WS_ONE a) { return a.__x; }
__WS_FUNCTION __WS_ONE __WS_NAME(__float2, )(float value) { return __WS_ONE(value); }
__WS_FUNCTION __WS_ONE __WS_NAME(__double2, )(double value) { return __WS_ONE(value); }
__WS_FUNCTION float __WS_NAME(__, 2float)(__WS_ONE a) { return __WS_WIDE(a); }

#define __WS_FROM(T, word, mode) \
  __WS_FUNCTION __WS_ONE __WS_NAME(__##word##2, _##mode)(T value) { \
    return __WS_ONE(__WS_RAW{__WS_FORMAT::mode((double)value)}); \
  }
#define __WS_TO(T, word, mode, space, round) \
  inline space T __WS_NAME(__, 2##word##_##mode)(__WS_ONE a) { return __ws::saturated<T>(round(__WS_WIDE(a))); }
#define __WS_BOTH_WAYS(T, word, mode, space, round) __WS_FROM(T, word, mode) __WS_TO(T, word, mode, space, round)
#define __WS_CONVERSIONS(mode, space, round) \
  __WS_FROM(float, float, mode) \
  __WS_BOTH_WAYS(short, short, mode, space, round) __WS_BOTH_WAYS(unsigned short, ushort, mode, space, round) \
  __WS_BOTH_WAYS(int, int, mode, space, round) __WS_BOTH_WAYS(unsigned, uint, mode, space, round) \
  __WS_BOTH_WAYS(long long, ll, mode, space, round) __WS_BOTH_WAYS(unsigned long long, ull, mode, space, round)
__WS_CONVERSIONS(rn, __device__, rintf) __WS_CONVERSIONS(ru, __device__, ceilf) __WS_CONVERSIONS(rd, __device__, floorf)
__WS_CONVERSIONS(rz, __host__ __device__, truncf)
__WS_TO(signed char, char, rz, __host__ __device__, truncf) __WS_TO(unsigned char, uchar, rz, __host__ __device__, truncf)

__WS_FUNCTION __WS_PAIR __WS_NAME(make_, 2)(__WS_ONE low, __WS_ONE high) { return __WS_PAIR(low, high); }
__WS_FUNCTION __WS_PAIR __WS_NAME(__halves2, 2)(__WS_ONE low, __WS_ONE high) { return __WS_PAIR(low, high); }
__WS_FUNCTION __WS_PAIR __WS_NAME(__floats2, 2_rn)(float low, float high) { return __WS_PAIR(low, high); }
__WS_FUNCTION __WS_PAIR __WS_NAME(__float2, 2_rn)(float both) { return __WS_PAIR(both, both); }
__WS_FUNCTION __WS_PAIR __WS_NAME(__float22, 2_rn)(float2 both) { return __WS_PAIR(both.x, both.y); }
__WS_FUNCTION __WS_PAIR __WS_BOTH_HALVES(__WS_ONE both) { return __WS_PAIR(both, both); }
__WS_FUNCTION float2 __WS_NAME(__, 22float2)(__WS_PAIR a) { return {__WS_WIDE(a.x), __WS_WIDE(a.y)}; }
__WS_FUNCTION float __low2float(__WS_PAIR a) { return __WS_WIDE(a.x); }
__WS_FUNCTION float __high2float(__WS_PAIR a) { return __WS_WIDE(a.y); }
__WS_FUNCTION __WS_ONE __WS_NAME(__low2, )(__WS_PAIR a) { return a.x; }
__WS_FUNCTION __WS_ONE __WS_NAME(__high2, )(__WS_PAIR a) { return a.y; }
__WS_FUNCTION __WS_PAIR __WS_NAME(__low2, 2)(__WS_PAIR a) { return __WS_PAIR(a.x, a.x); }
__WS_FUNCTION __WS_PAIR __WS_NAME(__high2, 2)(__WS_PAIR a) { return __WS_PAIR(a.y, a.y); }
__WS_FUNCTION __WS_PAIR __WS_NAME(__lows2, 2)(__WS_PAIR a, __WS_PAIR b) { return __WS_PAIR(a.x, b.x); }
__WS_FUNCTION __WS_PAIR __WS_NAME(__highs2, 2)(__WS_PAIR a, __WS_PAIR b) { return __WS_PAIR(a.y, b.y); }
__WS_FUNCTION __WS_PAIR __lowhigh2highlow(__WS_PAIR a) { return __WS_PAIR(a.y, a.x); }

// `value` is in terms of the operands as floats: x, y and z.
#define __WS_UNARY(one, pair, value) \
  __WS_FUNCTION __WS_ONE one(__WS_ONE a) { float x = __WS_WIDE(a); return __WS_ONE(value); } \
  __WS_FUNCTION __WS_PAIR pair(__WS_PAIR a) { return __WS_PAIR(one(a.x), one(a.y)); }
#define __WS_BINARY(one, pair, value) \
  __WS_FUNCTION __WS_ONE one(__WS_ONE a, __WS_ONE b) { float x = __WS_WIDE(a), y = __WS_WIDE(b); return __WS_ONE(value); } \
  __WS_FUNCTION __WS_PAIR pair(__WS_PAIR a, __WS_PAIR b) { return __WS_PAIR(one(a.x, b.x), one(a.y, b.y)); }
#define __WS_FUSED(suffix, value) \
  __WS_FUNCTION __WS_ONE __hfma##suffix(__WS_ONE a, __WS_ONE b, __WS_ONE c) { \
    double x = (double)__WS_WIDE(a) * __WS_WIDE(b) + __WS_WIDE(c); \
    return __WS_ONE(value); \
  } \
  __WS_FUNCTION __WS_PAIR __hfma2##suffix(__WS_PAIR a, __WS_PAIR b, __WS_PAIR c) { \
    return __WS_PAIR(__hfma##suffix(a.x, b.x, c.x), __hfma##suffix(a.y, b.y, c.y)); \
  }
#define __WS_MATH(name) __WS_UNARY(h##name, h2##name, name##f(x))
#define __WS_THREE_FORMS(name, op) \
  __WS_BINARY(name, name##2, x op y) __WS_BINARY(name##_rn, name##2_rn, x op y) \
  __WS_BINARY(name##_sat, name##2_sat, fminf(fmaxf(x op y, 0), 1))

__WS_THREE_FORMS(__hadd, +) __WS_THREE_FORMS(__hsub, -) __WS_THREE_FORMS(__hmul, *)
__WS_BINARY(__hdiv, __h2div, x / y)
__WS_BINARY(__hmin, __hmin2, fminf(x, y))
__WS_BINARY(__hmax, __hmax2, fmaxf(x, y))
__WS_BINARY(__hmin_nan, __hmin2_nan, x != x || y != y ? x + y : fminf(x, y))
__WS_BINARY(__hmax_nan, __hmax2_nan, x != x || y != y ? x + y : fmaxf(x, y))
__WS_FUSED(, x) __WS_FUSED(_sat, fmin(fmax(x, 0.0), 1.0)) __WS_FUSED(_relu, x < 0 ? 0.0 : x)
__WS_UNARY(__hneg, __hneg2, -x) __WS_UNARY(__habs, __habs2, fabsf(x)) __WS_UNARY(hrcp, h2rcp, 1 / x)
__WS_MATH(sqrt) __WS_MATH(rsqrt) __WS_MATH(sin) __WS_MATH(cos) __WS_MATH(tanh)
__WS_MATH(exp) __WS_MATH(exp2) __WS_MATH(exp10) __WS_MATH(log) __WS_MATH(log2) __WS_MATH(log10)
__WS_MATH(floor) __WS_MATH(ceil) __WS_MATH(trunc) __WS_MATH(rint)

__WS_FUNCTION bool __hisnan(__WS_ONE a) { return __WS_WIDE(a) != __WS_WIDE(a); }
__WS_FUNCTION __WS_PAIR __hisnan2(__WS_PAIR a) { return __WS_PAIR((float)__hisnan(a.x), (float)__hisnan(a.y)); }
__WS_FUNCTION int __hisinf(__WS_ONE a) { return !isinf(__WS_WIDE(a)) ? 0 : __WS_WIDE(a) < 0 ? -1 : 1; }

#define __WS_COMPARISON(name, holds) \
  __WS_FUNCTION bool __h##name(__WS_ONE a, __WS_ONE b) { float x = __WS_WIDE(a), y = __WS_WIDE(b); return holds; } \
  __WS_FUNCTION bool __hb##name##2(__WS_PAIR a, __WS_PAIR b) { return __h##name(a.x, b.x) && __h##name(a.y, b.y); } \
  __WS_FUNCTION __WS_PAIR __h##name##2(__WS_PAIR a, __WS_PAIR b) { \
    return __WS_PAIR((float)__h##name(a.x, b.x), (float)__h##name(a.y, b.y)); \
  } \
  __WS_FUNCTION unsigned __h##name##2_mask(__WS_PAIR a, __WS_PAIR b) { \
    return (__h##name(a.x, b.x) ? 0xffffu : 0u) | (__h##name(a.y, b.y) ? 0xffff0000u : 0u); \
  }
// A name that ends in `u` is also true where an operand is NaN.
__WS_COMPARISON(eq, x == y) __WS_COMPARISON(equ, !(x < y || x > y))
__WS_COMPARISON(ne, x < y || x > y) __WS_COMPARISON(neu, x != y)
__WS_COMPARISON(lt, x < y) __WS_COMPARISON(ltu, !(x >= y)) __WS_COMPARISON(le, x <= y) __WS_COMPARISON(leu, !(x > y))
__WS_COMPARISON(gt, x > y) __WS_COMPARISON(gtu, !(x <= y)) __WS_COMPARISON(ge, x >= y) __WS_COMPARISON(geu, !(x < y))

#define __WS_OPERATOR(op) \
  __WS_FUNCTION __WS_ONE operator op(const __WS_ONE &a, const __WS_ONE &b) { return __WS_ONE(__WS_WIDE(a) op __WS_WIDE(b)); } \
  __WS_FUNCTION __WS_PAIR operator op(const __WS_PAIR &a, const __WS_PAIR &b) { return __WS_PAIR(a.x op b.x, a.y op b.y); } \
  __WS_FUNCTION __WS_ONE &operator op##=(__WS_ONE &a, const __WS_ONE &b) { return a = a op b; } \
  __WS_FUNCTION __WS_PAIR &operator op##=(__WS_PAIR &a, const __WS_PAIR &b) { return a = a op b; }
#define __WS_RELATION(op) \
  __WS_FUNCTION bool operator op(const __WS_ONE &a, const __WS_ONE &b) { return __WS_WIDE(a) op __WS_WIDE(b); } \
  __WS_FUNCTION bool operator op(const __WS_PAIR &a, const __WS_PAIR &b) { return a.x op b.x && a.y op b.y; }
#define __WS_SIGNS_AND_STEPS(T, one, negate) \
  __WS_FUNCTION T operator+(const T &a) { return a; } \
  __WS_FUNCTION T operator-(const T &a) { return negate(a); } \
  __WS_FUNCTION T &operator++(T &a) { return a += one; } \
  __WS_FUNCTION T &operator--(T &a) { return a -= one; } \
  __WS_FUNCTION T operator++(T &a, int) { T before = a; a += one; return before; } \
  __WS_FUNCTION T operator--(T &a, int) { T before = a; a -= one; return before; }
__WS_OPERATOR(+) __WS_OPERATOR(-) __WS_OPERATOR(*) __WS_OPERATOR(/)
__WS_RELATION(==) __WS_RELATION(!=) __WS_RELATION(<) __WS_RELATION(<=) __WS_RELATION(>) __WS_RELATION(>=)
__WS_SIGNS_AND_STEPS(__WS_ONE, __WS_ONE(1.0f), __hneg)
__WS_SIGNS_AND_STEPS(__WS_PAIR, __WS_PAIR(1.0f, 1.0f), __hneg2)

#define __WS_SHUFFLE(name, Lane) \
  inline __device__ __WS_ONE name(unsigned mask, __WS_ONE a, Lane lane, int width = 32) { \
    a.__x = name(mask, (unsigned)a.__x, lane, width); \
    return a; \
  } \
  inline __device__ __WS_PAIR name(unsigned mask, __WS_PAIR a, Lane lane, int width = 32) { \
    *(unsigned *)&a = name(mask, *(unsigned *)&a, lane, width); \
    return a; \
  }
__WS_SHUFFLE(__shfl_sync, int) __WS_SHUFFLE(__shfl_xor_sync, int)
__WS_SHUFFLE(__shfl_up_sync, unsigned) __WS_SHUFFLE(__shfl_down_sync, unsigned)

inline __device__ __WS_ONE atomicAdd(__WS_ONE *address, __WS_ONE value) {
  return __WS_ONE(__WS_RAW{__WS_FORMAT::atomic_add(&address->__x, value.__x)});
}
inline __device__ __WS_PAIR atomicAdd(__WS_PAIR *address, __WS_PAIR value) {
  return __WS_PAIR(atomicAdd(&address->x, value.x), atomicAdd(&address->y, value.y));
}

#undef __WS_ONE
#undef __WS_PAIR
#undef __WS_RAW
#undef __WS_FORMAT
#undef __WS_NAME
#undef __WS_BOTH_HALVES
