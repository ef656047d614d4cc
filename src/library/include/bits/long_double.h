#pragma once
// math.h for the host's `long double`. Each function has C's name with an `l`, and C++'s overload.
#include <bits/math_builtins.h>

namespace __ws {
template <class A, class B>
using IfLongDouble = std::enable_if_t<std::is_arithmetic_v<A> && std::is_arithmetic_v<B> &&
                                          (__is_same(A, long double) || __is_same(B, long double)), long double>;
long double parse_long_double(const char *text, char **end, int *error) __asm__("long_double.parse");
}

#define __WS_UNARY(name, label) \
  long double name(long double) __asm__(label); \
  long double name##l(long double) __asm__(label);
#define __WS_MIXED(name) \
  template <class A, class B> __ws::IfLongDouble<A, B> name(A a, B b) { return name##l(a, b); }
#define __WS_BINARY(name, label) \
  long double name##l(long double, long double) __asm__(label); \
  __WS_MIXED(name)
#define __WS_LACKED(name, ...) \
  [[warpscope::unsupported("this function for `long double`")]] long double name(__VA_ARGS__); \
  [[warpscope::unsupported("this function for `long double`")]] long double name##l(__VA_ARGS__);
#define __WS_LACKED_BINARY(name) \
  [[warpscope::unsupported("this function for `long double`")]] long double name##l(long double, long double); \
  template <class A, class B> \
  [[warpscope::unsupported("this function for `long double`")]] __ws::IfLongDouble<A, B> name(A, B);

__WS_UNARY(sqrt, "long_double.sqrt")
__WS_UNARY(cbrt, "long_double.cbrt")
__WS_UNARY(fabs, "long_double.fabs")
__WS_UNARY(floor, "long_double.floor")
__WS_UNARY(ceil, "long_double.ceil")
__WS_UNARY(trunc, "long_double.trunc")
__WS_UNARY(round, "long_double.round")
__WS_UNARY(rint, "long_double.rint")
__WS_UNARY(exp, "long_double.exp")
__WS_UNARY(expm1, "long_double.expm1")
__WS_UNARY(log, "long_double.log")
__WS_UNARY(log2, "long_double.log2")
__WS_UNARY(log10, "long_double.log10")
__WS_UNARY(log1p, "long_double.log1p")
__WS_UNARY(sin, "long_double.sin")
__WS_UNARY(cos, "long_double.cos")
__WS_UNARY(tan, "long_double.tan")
__WS_UNARY(asin, "long_double.asin")
__WS_UNARY(acos, "long_double.acos")
__WS_UNARY(atan, "long_double.atan")
__WS_UNARY(sinh, "long_double.sinh")
__WS_UNARY(cosh, "long_double.cosh")
__WS_UNARY(tanh, "long_double.tanh")
__WS_UNARY(nearbyint, "long_double.rint")
__WS_BINARY(pow, "long_double.pow")
__WS_BINARY(atan2, "long_double.atan2")
__WS_BINARY(hypot, "long_double.hypot")
__WS_BINARY(fmod, "long_double.fmod")
__WS_BINARY(copysign, "long_double.copysign")
__WS_LACKED(asinh, long double)
__WS_LACKED(acosh, long double)
__WS_LACKED(atanh, long double)
__WS_LACKED(erf, long double)
__WS_LACKED(erfc, long double)
__WS_LACKED(tgamma, long double)
__WS_LACKED(lgamma, long double)
__WS_LACKED(logb, long double)
__WS_LACKED(fma, long double, long double, long double)
__WS_LACKED_BINARY(remainder)
__WS_LACKED_BINARY(nextafter)

long double abs(long double) __asm__("long_double.fabs");
long double ldexp(long double, int) __asm__("long_double.ldexp");
long double ldexpl(long double, int) __asm__("long_double.ldexp");
long double frexp(long double, int *) __asm__("long_double.frexp");
long double frexpl(long double, int *) __asm__("long_double.frexp");
bool signbit(long double) __asm__("long_double.signbit");
inline bool isnan(long double x) { return x != x; }
inline bool isinf(long double x) { return fabsl(x) == __builtin_huge_val(); }
inline bool isfinite(long double x) { return fabsl(x) < __builtin_huge_val(); }
inline bool isnormal(long double x) { return isfinite(x) && fabsl(x) >= 0x1p-16382L; }
inline int fpclassify(long double x) { return isnan(x) ? 0 : isinf(x) ? 1 : x == 0 ? 2 : isnormal(x) ? 4 : 3; }
inline long double exp2(long double x) { return powl(2, x); }
inline long double exp2l(long double x) { return powl(2, x); }
inline long double fminl(long double a, long double b) { return b < a || isnan(a) ? b : a; }
inline long double fmaxl(long double a, long double b) { return b > a || isnan(a) ? b : a; }
inline long double fdiml(long double a, long double b) { return a <= b ? 0 : a - b; }
__WS_MIXED(fmin)
__WS_MIXED(fmax)
__WS_MIXED(fdim)
inline long double modfl(long double x, long double *whole) {
  *whole = truncl(x);
  return copysignl(isinf(x) ? 0 : x - *whole, x);
}
inline long double modf(long double x, long double *whole) { return modfl(x, whole); }
inline long lroundl(long double x) { return (long)roundl(x); }
inline long long llroundl(long double x) { return (long long)roundl(x); }
template <class T> std::enable_if_t<__is_same(T, long double), long> lround(T x) { return lroundl(x); }
template <class T> std::enable_if_t<__is_same(T, long double), long long> llround(T x) { return llroundl(x); }
inline long double strtold(const char *text, char **end) {
  return __ws::parse_long_double(text, end, &__ws::error_number);
}

#define HUGE_VALL ((long double)__builtin_huge_val())
#define M_El 2.718281828459045235360287471352662498L
#define M_PIl 3.141592653589793238462643383279502884L

namespace std {
using ::sqrtl, ::cbrtl, ::fabsl, ::floorl, ::ceill, ::truncl, ::roundl, ::rintl, ::expl, ::expm1l, ::logl, ::log2l;
using ::log10l, ::log1pl, ::sinl, ::cosl, ::tanl, ::asinl, ::acosl, ::atanl, ::sinhl, ::coshl, ::tanhl, ::powl;
using ::atan2l, ::hypotl, ::fmodl, ::copysignl, ::asinhl, ::acoshl, ::atanhl, ::erfl, ::erfcl, ::tgammal, ::lgammal;
using ::logbl, ::nearbyintl, ::fmal, ::remainderl, ::nextafterl, ::ldexpl, ::frexpl, ::exp2l, ::fminl, ::fmaxl;
using ::fdiml, ::modfl, ::lroundl, ::llroundl, ::strtold;
}
