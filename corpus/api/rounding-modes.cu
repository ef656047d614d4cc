// Digests arithmetic and conversions in all four rounding modes, over values near the edges of each type.
#include <stdio.h>

typedef unsigned long long Bits;

__device__ Bits mix(Bits digest, Bits value) { return (digest ^ value ^ (value >> 29)) * 1099511628211ull + 1; }
__device__ Bits bits(float x) { return x != x ? 1 : __float_as_uint(x); }
__device__ Bits bits(double x) { return x != x ? 1 : __double_as_longlong(x); }
template <class Integer> __device__ Bits bits(Integer x) { return x; }

const int N = 10;
__device__ float floats[N] = {0.0f, -0.0f, 1.0f, -1.0f, 0.1f, -2.5f, 16777215.0f, 1e-42f, -3e38f, 3.5f};
__device__ double doubles[N] = {0.0, -0.0, 1.0, -1.0, 0.1, -2.5, 4503599627370497.0, 1e-320, -1.7e308, 3.5};
__device__ long long integers[N] = {0, -1, 16777217, -16777219, 2147483647, 9007199254740993, -9007199254740995,
                                    0x7fffffffffffffff, 0x100000100000001, 33554435};

#define DIGEST(values, name, ...)                                                    \
    {                                                                                \
        Bits digest = 0;                                                             \
        for (int i = 0; i < N * N; i++) {                                            \
            auto a = values[i / N], b = values[i % N], c = values[(i / N + i * 3) % N]; \
            (void)b, (void)c;                                                        \
            digest = mix(digest, bits(name(__VA_ARGS__)));                           \
        }                                                                            \
        printf("%s %016llx\n", #name, digest);                                       \
    }
#define MODES(values, name, ...)                                                     \
    DIGEST(values, name##_rn, __VA_ARGS__) DIGEST(values, name##_rz, __VA_ARGS__)    \
    DIGEST(values, name##_ru, __VA_ARGS__) DIGEST(values, name##_rd, __VA_ARGS__)

__global__ void arithmetic()
{
    MODES(floats, __fadd, a, b) MODES(floats, __fsub, a, b) MODES(floats, __fmul, a, b) MODES(floats, __fdiv, a, b)
    MODES(floats, __frcp, a) MODES(floats, __fsqrt, a) MODES(doubles, __dadd, a, b) MODES(doubles, __dsub, a, b)
    MODES(doubles, __dmul, a, b) MODES(doubles, __ddiv, a, b) MODES(doubles, __drcp, a) MODES(doubles, __dsqrt, a)
    MODES(floats, __fmaf, a, b, c) MODES(doubles, __fma, a, b, c) DIGEST(floats, __saturatef, a)
    DIGEST(floats, __frsqrt_rn, a)
}

__global__ void conversions()
{
    MODES(floats, __float2int, a) MODES(floats, __float2uint, a) MODES(floats, __float2ll, a)
    MODES(floats, __float2ull, a) MODES(doubles, __double2int, a) MODES(doubles, __double2uint, a)
    MODES(doubles, __double2ll, a) MODES(doubles, __double2ull, a) MODES(doubles, __double2float, a)
    MODES(integers, __int2float, a) MODES(integers, __uint2float, a) MODES(integers, __ll2float, a)
    MODES(integers, __ull2float, a) MODES(integers, __ll2double, a) MODES(integers, __ull2double, a)
    DIGEST(integers, __int2double_rn, a) DIGEST(integers, __uint2double_rn, a) DIGEST(doubles, __double2hiint, a)
    DIGEST(doubles, __double2loint, a) DIGEST(integers, __hiloint2double, a, b)
}

int main()
{
    arithmetic<<<1, 1>>>();
    conversions<<<1, 1>>>();
    return cudaDeviceSynchronize();
}
