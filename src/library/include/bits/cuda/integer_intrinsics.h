#pragma once

__device__ int __popc(unsigned x) __asm__("popc.i32");
__device__ int __popcll(unsigned long long x) __asm__("popc.i64");
__device__ int __clz(int x) __asm__("clz.i32");
__device__ int __clzll(long long x) __asm__("clz.i64");
__device__ int __ffs(int x) __asm__("ffs.i32");
__device__ int __ffsll(long long x) __asm__("ffs.i64");
__device__ unsigned __brev(unsigned x) __asm__("brev.i32");
__device__ unsigned long long __brevll(unsigned long long x) __asm__("brev.i64");
__device__ unsigned __byte_perm(unsigned x, unsigned y, unsigned selector) __asm__("byte_perm.i32");
__device__ int __mul24(int x, int y) __asm__("mul24.i32");
__device__ unsigned __umul24(unsigned x, unsigned y) __asm__("mul24.u32");
__device__ int __mulhi(int x, int y) __asm__("mulhi.i32");
__device__ unsigned __umulhi(unsigned x, unsigned y) __asm__("mulhi.u32");
__device__ long long __mul64hi(long long x, long long y) __asm__("mulhi.i64");
__device__ unsigned long long __umul64hi(unsigned long long x, unsigned long long y) __asm__("mulhi.u64");

// The host compiler's names for the same.
#define __WS_BIT_COUNTS(T, suffix, kind) \
  __host__ __device__ int __builtin_popcount##suffix(unsigned T x) __asm__("popc." kind); \
  __host__ __device__ int __builtin_clz##suffix(unsigned T x) __asm__("clz." kind); \
  __host__ __device__ int __builtin_ffs##suffix(T x) __asm__("ffs." kind); \
  inline __host__ __device__ int __builtin_ctz##suffix(unsigned T x) { return __builtin_popcount##suffix(~x & (x - 1)); }
__WS_BIT_COUNTS(int, , "i32")
__WS_BIT_COUNTS(long, l, "i64")
__WS_BIT_COUNTS(long long, ll, "i64")

__device__ int __hadd(int x, int y);
__device__ int __rhadd(int x, int y);
__device__ unsigned __uhadd(unsigned x, unsigned y);
__device__ unsigned __urhadd(unsigned x, unsigned y);
__device__ unsigned __sad(int x, int y, unsigned sum);
__device__ unsigned __usad(unsigned x, unsigned y, unsigned sum);
__device__ unsigned __fns(unsigned mask, unsigned base, int offset);
__device__ unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift);
__device__ unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned shift);
__device__ unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift);
__device__ unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned shift);

#define __WS_DOT_PRODUCTS(T, kind, Bytes, Shorts) \
  __device__ T __dp4a(T a, T b, T sum) __asm__("dp4a." kind); \
  __device__ T __dp2a_lo(T a, T b, T sum) __asm__("dp2a_lo." kind); \
  __device__ T __dp2a_hi(T a, T b, T sum) __asm__("dp2a_hi." kind); \
  inline __device__ T __dp4a(Bytes a, Bytes b, T sum) { return __dp4a(*(T *)&a, *(T *)&b, sum); } \
  inline __device__ T __dp2a_lo(Shorts a, Bytes b, T sum) { return __dp2a_lo(*(T *)&a, *(T *)&b, sum); } \
  inline __device__ T __dp2a_hi(Shorts a, Bytes b, T sum) { return __dp2a_hi(*(T *)&a, *(T *)&b, sum); }
__WS_DOT_PRODUCTS(int, "s", char4, short2)
__WS_DOT_PRODUCTS(unsigned, "u", uchar4, ushort2)

// A word as two halves or as four bytes. A last letter `s` means signed and `u` unsigned.
#define __WS_SIMD1(name) __device__ unsigned name##2(unsigned); __device__ unsigned name##4(unsigned);
#define __WS_SIMD(name) __device__ unsigned name##2(unsigned, unsigned); __device__ unsigned name##4(unsigned, unsigned);
#define __WS_SIMD_SU(name) __WS_SIMD(name##s) __WS_SIMD(name##u)
__WS_SIMD1(__vabs) __WS_SIMD1(__vabsss) __WS_SIMD1(__vneg) __WS_SIMD1(__vnegss)
__WS_SIMD(__vadd) __WS_SIMD(__vaddss) __WS_SIMD(__vaddus) __WS_SIMD(__vsub) __WS_SIMD(__vsubss) __WS_SIMD(__vsubus)
__WS_SIMD(__vhaddu) __WS_SIMD(__vcmpeq) __WS_SIMD(__vcmpne) __WS_SIMD(__vseteq) __WS_SIMD(__vsetne)
__WS_SIMD_SU(__vavg) __WS_SIMD_SU(__vabsdiff) __WS_SIMD_SU(__vsad) __WS_SIMD_SU(__vmin) __WS_SIMD_SU(__vmax)
__WS_SIMD_SU(__vcmplt) __WS_SIMD_SU(__vcmple) __WS_SIMD_SU(__vcmpgt) __WS_SIMD_SU(__vcmpge)
__WS_SIMD_SU(__vsetlt) __WS_SIMD_SU(__vsetle) __WS_SIMD_SU(__vsetgt) __WS_SIMD_SU(__vsetge)
