#pragma once
// g++'s builtins for the host that a header can define.

inline unsigned short __builtin_bswap16(unsigned short x) { return x << 8 | x >> 8; }
inline unsigned __builtin_bswap32(unsigned x) { return (unsigned)__builtin_bswap16(x) << 16 | __builtin_bswap16(x >> 16); }
inline unsigned long __builtin_bswap64(unsigned long x) {
  return (unsigned long)__builtin_bswap32(x) << 32 | __builtin_bswap32(x >> 32);
}
inline void __builtin_prefetch(const void *, int = 0, int = 0) {}

// A `long double` holds every 64-bit integer exactly, and never rounds a larger one to such an integer.
#define __WS_OVERFLOW(name, op) \
  template <class A, class B, class Result> bool name(A a, B b, Result *result) { \
    *result = (Result)((unsigned long)a op (unsigned long)b); \
    return (long double)a op (long double)b != (long double)*result; \
  }
__WS_OVERFLOW(__builtin_add_overflow, +)
__WS_OVERFLOW(__builtin_sub_overflow, -)
__WS_OVERFLOW(__builtin_mul_overflow, *)
