#pragma once
// The functions of math.h that are one builtin. Each has C's two names, C++'s float overload, and a template that takes
// other arithmetic types as doubles. The real templates are host functions, which a kernel may not call: `relaxed`.
#include <type_traits>

namespace __ws {
template <class T, class Result = double> using IfInteger = std::enable_if_t<std::is_integral_v<T>, Result>;
template <class A, class B, class Result = double>
using IfArithmetic = std::enable_if_t<std::is_arithmetic_v<A> && std::is_arithmetic_v<B> &&
                                          !__is_same(A, long double) && !__is_same(B, long double), Result>;
}

__host__ __device__ double sqrt(double) __asm__("sqrt.f64");
__host__ __device__ float sqrtf(float) __asm__("sqrt.f32");
__host__ __device__ float sqrt(float) __asm__("sqrt.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> sqrt(T x) { return sqrt((double)x); }
__host__ __device__ double cbrt(double) __asm__("cbrt.f64");
__host__ __device__ float cbrtf(float) __asm__("cbrt.f32");
__host__ __device__ float cbrt(float) __asm__("cbrt.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> cbrt(T x) { return cbrt((double)x); }
__host__ __device__ double fabs(double) __asm__("abs.f64");
__host__ __device__ float fabsf(float) __asm__("abs.f32");
__host__ __device__ float fabs(float) __asm__("abs.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> fabs(T x) { return fabs((double)x); }
__host__ __device__ double floor(double) __asm__("floor.f64");
__host__ __device__ float floorf(float) __asm__("floor.f32");
__host__ __device__ float floor(float) __asm__("floor.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> floor(T x) { return floor((double)x); }
__host__ __device__ double ceil(double) __asm__("ceil.f64");
__host__ __device__ float ceilf(float) __asm__("ceil.f32");
__host__ __device__ float ceil(float) __asm__("ceil.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> ceil(T x) { return ceil((double)x); }
__host__ __device__ double trunc(double) __asm__("trunc.f64");
__host__ __device__ float truncf(float) __asm__("trunc.f32");
__host__ __device__ float trunc(float) __asm__("trunc.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> trunc(T x) { return trunc((double)x); }
__host__ __device__ double round(double) __asm__("round.f64");
__host__ __device__ float roundf(float) __asm__("round.f32");
__host__ __device__ float round(float) __asm__("round.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> round(T x) { return round((double)x); }
__host__ __device__ double rint(double) __asm__("rint.f64");
__host__ __device__ float rintf(float) __asm__("rint.f32");
__host__ __device__ float rint(float) __asm__("rint.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> rint(T x) { return rint((double)x); }
__host__ __device__ double nearbyint(double) __asm__("rint.f64");
__host__ __device__ float nearbyintf(float) __asm__("rint.f32");
__host__ __device__ float nearbyint(float) __asm__("rint.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> nearbyint(T x) { return nearbyint((double)x); }
__host__ __device__ double exp(double) __asm__("exp.f64");
__host__ __device__ float expf(float) __asm__("exp.f32");
__host__ __device__ float exp(float) __asm__("exp.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> exp(T x) { return exp((double)x); }
__host__ __device__ double exp2(double) __asm__("exp2.f64");
__host__ __device__ float exp2f(float) __asm__("exp2.f32");
__host__ __device__ float exp2(float) __asm__("exp2.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> exp2(T x) { return exp2((double)x); }
__host__ __device__ double exp10(double) __asm__("exp10.f64");
__host__ __device__ float exp10f(float) __asm__("exp10.f32");
__host__ __device__ float exp10(float) __asm__("exp10.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> exp10(T x) { return exp10((double)x); }
__host__ __device__ double expm1(double) __asm__("expm1.f64");
__host__ __device__ float expm1f(float) __asm__("expm1.f32");
__host__ __device__ float expm1(float) __asm__("expm1.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> expm1(T x) { return expm1((double)x); }
__host__ __device__ double log(double) __asm__("log.f64");
__host__ __device__ float logf(float) __asm__("log.f32");
__host__ __device__ float log(float) __asm__("log.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> log(T x) { return log((double)x); }
__host__ __device__ double log2(double) __asm__("log2.f64");
__host__ __device__ float log2f(float) __asm__("log2.f32");
__host__ __device__ float log2(float) __asm__("log2.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> log2(T x) { return log2((double)x); }
__host__ __device__ double log10(double) __asm__("log10.f64");
__host__ __device__ float log10f(float) __asm__("log10.f32");
__host__ __device__ float log10(float) __asm__("log10.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> log10(T x) { return log10((double)x); }
__host__ __device__ double log1p(double) __asm__("log1p.f64");
__host__ __device__ float log1pf(float) __asm__("log1p.f32");
__host__ __device__ float log1p(float) __asm__("log1p.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> log1p(T x) { return log1p((double)x); }
__host__ __device__ double logb(double) __asm__("logb");
__host__ __device__ float logbf(float) __asm__("logb");
__host__ __device__ float logb(float) __asm__("logb");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> logb(T x) { return logb((double)x); }
__host__ __device__ double sin(double) __asm__("sin.f64");
__host__ __device__ float sinf(float) __asm__("sin.f32");
__host__ __device__ float sin(float) __asm__("sin.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> sin(T x) { return sin((double)x); }
__host__ __device__ double cos(double) __asm__("cos.f64");
__host__ __device__ float cosf(float) __asm__("cos.f32");
__host__ __device__ float cos(float) __asm__("cos.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> cos(T x) { return cos((double)x); }
__host__ __device__ double tan(double) __asm__("tan.f64");
__host__ __device__ float tanf(float) __asm__("tan.f32");
__host__ __device__ float tan(float) __asm__("tan.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> tan(T x) { return tan((double)x); }
__host__ __device__ double asin(double) __asm__("asin.f64");
__host__ __device__ float asinf(float) __asm__("asin.f32");
__host__ __device__ float asin(float) __asm__("asin.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> asin(T x) { return asin((double)x); }
__host__ __device__ double acos(double) __asm__("acos.f64");
__host__ __device__ float acosf(float) __asm__("acos.f32");
__host__ __device__ float acos(float) __asm__("acos.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> acos(T x) { return acos((double)x); }
__host__ __device__ double atan(double) __asm__("atan.f64");
__host__ __device__ float atanf(float) __asm__("atan.f32");
__host__ __device__ float atan(float) __asm__("atan.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> atan(T x) { return atan((double)x); }
__host__ __device__ double sinh(double) __asm__("sinh.f64");
__host__ __device__ float sinhf(float) __asm__("sinh.f32");
__host__ __device__ float sinh(float) __asm__("sinh.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> sinh(T x) { return sinh((double)x); }
__host__ __device__ double cosh(double) __asm__("cosh.f64");
__host__ __device__ float coshf(float) __asm__("cosh.f32");
__host__ __device__ float cosh(float) __asm__("cosh.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> cosh(T x) { return cosh((double)x); }
__host__ __device__ double tanh(double) __asm__("tanh.f64");
__host__ __device__ float tanhf(float) __asm__("tanh.f32");
__host__ __device__ float tanh(float) __asm__("tanh.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> tanh(T x) { return tanh((double)x); }
__host__ __device__ double asinh(double) __asm__("asinh.f64");
__host__ __device__ float asinhf(float) __asm__("asinh.f32");
__host__ __device__ float asinh(float) __asm__("asinh.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> asinh(T x) { return asinh((double)x); }
__host__ __device__ double acosh(double) __asm__("acosh.f64");
__host__ __device__ float acoshf(float) __asm__("acosh.f32");
__host__ __device__ float acosh(float) __asm__("acosh.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> acosh(T x) { return acosh((double)x); }
__host__ __device__ double atanh(double) __asm__("atanh.f64");
__host__ __device__ float atanhf(float) __asm__("atanh.f32");
__host__ __device__ float atanh(float) __asm__("atanh.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> atanh(T x) { return atanh((double)x); }
__host__ __device__ double erf(double) __asm__("erf");
__host__ __device__ float erff(float) __asm__("erf");
__host__ __device__ float erf(float) __asm__("erf");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> erf(T x) { return erf((double)x); }
__host__ __device__ double erfc(double) __asm__("erfc");
__host__ __device__ float erfcf(float) __asm__("erfc");
__host__ __device__ float erfc(float) __asm__("erfc");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> erfc(T x) { return erfc((double)x); }
__host__ __device__ double tgamma(double) __asm__("tgamma");
__host__ __device__ float tgammaf(float) __asm__("tgamma");
__host__ __device__ float tgamma(float) __asm__("tgamma");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> tgamma(T x) { return tgamma((double)x); }
__host__ __device__ double lgamma(double) __asm__("lgamma");
__host__ __device__ float lgammaf(float) __asm__("lgamma");
__host__ __device__ float lgamma(float) __asm__("lgamma");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T> lgamma(T x) { return lgamma((double)x); }

__host__ __device__ double pow(double, double) __asm__("pow.f64");
__host__ __device__ float powf(float, float) __asm__("pow.f32");
__host__ __device__ float pow(float, float) __asm__("pow.f32");
template <class A, class B> __host__ __device__ __ws::IfArithmetic<A, B> pow(A a, B b) {
  return pow((double)a, (double)b);
}
__host__ __device__ double atan2(double, double) __asm__("atan2.f64");
__host__ __device__ float atan2f(float, float) __asm__("atan2.f32");
__host__ __device__ float atan2(float, float) __asm__("atan2.f32");
template <class A, class B> [[warpscope::relaxed]] __host__ __device__ __ws::IfArithmetic<A, B> atan2(A a, B b) {
  return atan2((double)a, (double)b);
}
__host__ __device__ double hypot(double, double) __asm__("hypot.f64");
__host__ __device__ float hypotf(float, float) __asm__("hypot.f32");
__host__ __device__ float hypot(float, float) __asm__("hypot.f32");
template <class A, class B> [[warpscope::relaxed]] __host__ __device__ __ws::IfArithmetic<A, B> hypot(A a, B b) {
  return hypot((double)a, (double)b);
}
__host__ __device__ double fmod(double, double) __asm__("fmod.f64");
__host__ __device__ float fmodf(float, float) __asm__("fmod.f32");
__host__ __device__ float fmod(float, float) __asm__("fmod.f32");
template <class A, class B> [[warpscope::relaxed]] __host__ __device__ __ws::IfArithmetic<A, B> fmod(A a, B b) {
  return fmod((double)a, (double)b);
}
__host__ __device__ double remainder(double, double) __asm__("remainder");
__host__ __device__ float remainderf(float, float) __asm__("remainder");
__host__ __device__ float remainder(float, float) __asm__("remainder");
template <class A, class B> [[warpscope::relaxed]] __host__ __device__ __ws::IfArithmetic<A, B> remainder(A a, B b) {
  return remainder((double)a, (double)b);
}
__host__ __device__ double copysign(double, double) __asm__("copysign.f64");
__host__ __device__ float copysignf(float, float) __asm__("copysign.f32");
__host__ __device__ float copysign(float, float) __asm__("copysign.f32");
template <class A, class B> __host__ __device__ __ws::IfArithmetic<A, B> copysign(A a, B b) {
  return copysign((double)a, (double)b);
}
__host__ __device__ double fmin(double, double) __asm__("min.f64");
__host__ __device__ float fminf(float, float) __asm__("min.f32");
__host__ __device__ float fmin(float, float) __asm__("min.f32");
template <class A, class B> [[warpscope::relaxed]] __host__ __device__ __ws::IfArithmetic<A, B> fmin(A a, B b) {
  return fmin((double)a, (double)b);
}
__host__ __device__ double fmax(double, double) __asm__("max.f64");
__host__ __device__ float fmaxf(float, float) __asm__("max.f32");
__host__ __device__ float fmax(float, float) __asm__("max.f32");
template <class A, class B> [[warpscope::relaxed]] __host__ __device__ __ws::IfArithmetic<A, B> fmax(A a, B b) {
  return fmax((double)a, (double)b);
}

__host__ __device__ bool isnan(double) __asm__("isnan.f64");
__host__ __device__ bool isnan(float) __asm__("isnan.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T, bool> isnan(T x) { return isnan((double)x); }
__host__ __device__ bool isinf(double) __asm__("isinf.f64");
__host__ __device__ bool isinf(float) __asm__("isinf.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T, bool> isinf(T x) { return isinf((double)x); }
__host__ __device__ bool isfinite(double) __asm__("isfinite.f64");
__host__ __device__ bool isfinite(float) __asm__("isfinite.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T, bool> isfinite(T x) { return isfinite((double)x); }
__host__ __device__ bool signbit(double) __asm__("signbit.f64");
__host__ __device__ bool signbit(float) __asm__("signbit.f32");
template <class T> [[warpscope::relaxed]] __host__ __device__ __ws::IfInteger<T, bool> signbit(T x) { return signbit((double)x); }
