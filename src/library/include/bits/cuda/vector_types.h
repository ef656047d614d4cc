#pragma once

#define __WS_VECTOR4(V, T, alignment) \
  struct __align__(alignment) V { T x, y, z, w; }; \
  inline __host__ __device__ V make_##V(T x, T y, T z, T w) { return {x, y, z, w}; }

#define __WS_VECTORS(V, T, alignment2, alignment4) \
  struct V##1 { T x; }; \
  struct __align__(alignment2) V##2 { T x, y; }; \
  struct V##3 { T x, y, z; }; \
  inline __host__ __device__ V##1 make_##V##1(T x) { return {x}; } \
  inline __host__ __device__ V##2 make_##V##2(T x, T y) { return {x, y}; } \
  inline __host__ __device__ V##3 make_##V##3(T x, T y, T z) { return {x, y, z}; } \
  __WS_VECTOR4(V##4, T, alignment4)

#define __WS_WIDE_VECTORS(V, T) \
  __WS_VECTORS(V, T, 16, 16) __WS_VECTOR4(V##4_16a, T, 16) __WS_VECTOR4(V##4_32a, T, 32)

__WS_VECTORS(char, signed char, 2, 4)
__WS_VECTORS(uchar, unsigned char, 2, 4)
__WS_VECTORS(short, short, 4, 8)
__WS_VECTORS(ushort, unsigned short, 4, 8)
__WS_VECTORS(int, int, 8, 16)
__WS_VECTORS(uint, unsigned, 8, 16)
__WS_VECTORS(float, float, 8, 16)
__WS_WIDE_VECTORS(long, long)
__WS_WIDE_VECTORS(ulong, unsigned long)
__WS_WIDE_VECTORS(longlong, long long)
__WS_WIDE_VECTORS(ulonglong, unsigned long long)
__WS_WIDE_VECTORS(double, double)

struct dim3 {
  unsigned x, y, z;
  __host__ __device__ constexpr dim3(unsigned vx = 1, unsigned vy = 1, unsigned vz = 1) : x(vx), y(vy), z(vz) {}
  __host__ __device__ constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  __host__ __device__ constexpr operator uint3() const { return uint3{x, y, z}; }
};

extern const __device__ uint3 threadIdx;
extern const __device__ uint3 blockIdx;
extern const __device__ dim3 blockDim;
extern const __device__ dim3 gridDim;
extern const __device__ int warpSize;
