// The functions that CUDA adds to C's.
#pragma once

#define __WS_EXTREME_OF(Signed, name, bits) \
  __host__ __device__ Signed name(Signed a, Signed b) __asm__(#name ".i" #bits); \
  __host__ __device__ unsigned Signed name(unsigned Signed a, unsigned Signed b) __asm__(#name ".u" #bits); \
  __host__ __device__ unsigned Signed name(Signed a, unsigned Signed b) __asm__(#name ".u" #bits); \
  __host__ __device__ unsigned Signed name(unsigned Signed a, Signed b) __asm__(#name ".u" #bits);
#define __WS_EXTREME(name) \
  __WS_EXTREME_OF(int, name, 32) __WS_EXTREME_OF(long, name, 64) __WS_EXTREME_OF(long long, name, 64) \
  __host__ __device__ float name(float a, float b) __asm__(#name ".f32"); \
  __host__ __device__ double name(double a, double b) __asm__(#name ".f64"); \
  inline __host__ __device__ double name(float a, double b) { return name((double)a, b); } \
  inline __host__ __device__ double name(double a, float b) { return name(a, (double)b); } \
  __host__ __device__ unsigned u##name(unsigned a, unsigned b) __asm__(#name ".u32"); \
  __host__ __device__ long long ll##name(long long a, long long b) __asm__(#name ".i64"); \
  __host__ __device__ unsigned long long ull##name(unsigned long long a, unsigned long long b) __asm__(#name ".u64");
__WS_EXTREME(min)
__WS_EXTREME(max)

__host__ __device__ double rsqrt(double x) __asm__("rsqrt.f64");
__host__ __device__ float rsqrt(float x) __asm__("rsqrt.f32");
__host__ __device__ float rsqrtf(float x) __asm__("rsqrt.f32");

#define __WS_SPECIAL(side, name) \
  side double name(double x); \
  side float name(float x); \
  side float name##f(float x) __asm__(#name);
__WS_SPECIAL(__host__ __device__, rcbrt)
__WS_SPECIAL(__host__ __device__, sinpi)
__WS_SPECIAL(__host__ __device__, cospi)
__WS_SPECIAL(__host__ __device__, erfinv)
__WS_SPECIAL(__host__ __device__, erfcinv)
__WS_SPECIAL(__host__ __device__, erfcx)
__WS_SPECIAL(__host__ __device__, normcdf)
__WS_SPECIAL(__host__ __device__, normcdfinv)
__WS_SPECIAL(__device__, cyl_bessel_i0)
__WS_SPECIAL(__device__, cyl_bessel_i1)

inline __host__ __device__ void sincospi(double x, double *sine, double *cosine) { *sine = sinpi(x), *cosine = cospi(x); }
inline __host__ __device__ void sincospi(float x, float *sine, float *cosine) { *sine = sinpi(x), *cosine = cospi(x); }
inline __host__ __device__ void sincospif(float x, float *sine, float *cosine) { sincospi(x, sine, cosine); }

#define __WS_NORMS(T, suffix) \
  __device__ T rhypot##suffix(T a, T b) __asm__("cuda.rnorm"); \
  __device__ T norm3d##suffix(T a, T b, T c) __asm__("cuda.norm"); \
  __device__ T rnorm3d##suffix(T a, T b, T c) __asm__("cuda.rnorm"); \
  __device__ T norm4d##suffix(T a, T b, T c, T d) __asm__("cuda.norm"); \
  __device__ T rnorm4d##suffix(T a, T b, T c, T d) __asm__("cuda.rnorm"); \
  inline __device__ T norm##suffix(int count, const T *values) { \
    double length = 0; \
    for (int i = 0; i < count; i++) length = hypot(length, (double)values[i]); \
    return length; \
  } \
  inline __device__ T rnorm##suffix(int count, const T *values) { return 1 / norm##suffix(count, values); }
__WS_NORMS(double, )
__WS_NORMS(float, f)
