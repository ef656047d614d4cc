// Digests what __half and its pair give over values near the edges of the type, then sums with them.
#include <cuda_fp16.h>
#include <stdio.h>

typedef unsigned long long Bits;

__device__ Bits mix(Bits digest, Bits value) { return (digest ^ value ^ (value >> 29)) * 1099511628211ull + 1; }

typedef __half T;
typedef __half2 Pair;
__device__ Bits bits(T x) { return __hisnan(x) ? 1 : __half_as_ushort(x); }
__device__ Bits bits(Pair x) { return bits(x.x) << 16 | bits(x.y); }
template <class Integer> __device__ Bits bits(Integer x) { return x; }

const int N = 8;
__device__ float floats[N] = {0.0f, 1.0f, 0.1f, -2.5f, 2049.0f, 3e-7f, -70000.0f, NAN};

#define DIGEST(...)                                          \
    {                                                        \
        Bits digest = 0;                                     \
        for (int i = 0; i < N * N; i++) {                    \
            float x = floats[i / N];                         \
            T a = x, b = __float2half(floats[i % N]);           \
            Pair p = __halves2half2(a, b), q(b, T(1.0f));       \
            digest = mix(digest, bits(__VA_ARGS__));         \
        }                                                    \
        printf("%s %016llx\n", #__VA_ARGS__, digest);        \
    }
#define MODES(name, x) DIGEST(name##_rn(x)) DIGEST(name##_rz(x)) DIGEST(name##_ru(x)) DIGEST(name##_rd(x))

__global__ void digests()
{
    DIGEST(a + b) DIGEST(a - b) DIGEST(a * b) DIGEST(a / b) DIGEST(-a) DIGEST(a < b) DIGEST(a != b) DIGEST(a >= b)
    DIGEST(a += b) DIGEST(++a) DIGEST((int)a) DIGEST((double)a == (float)a) DIGEST((bool)a) DIGEST(T(i * 1001))
    DIGEST(T(0.1 * i)) DIGEST(__hadd(a, b)) DIGEST(__hsub_rn(a, b)) DIGEST(__hmul(a, b)) DIGEST(__hdiv(a, b))
    DIGEST(__hfma(a, b, a)) DIGEST(__hmin(a, b)) DIGEST(__hmax(a, b)) DIGEST(__hmax_nan(a, b)) DIGEST(__habs(a))
    DIGEST(__hneg(a)) DIGEST(__hadd_sat(a, b)) DIGEST(__hfma_relu(a, b, b)) DIGEST(__hisnan(a)) DIGEST(__hisinf(a))
    DIGEST(__heq(a, b)) DIGEST(__hne(a, b)) DIGEST(__hltu(a, b)) DIGEST(__hgeu(a, b)) DIGEST(__hequ(a, b))
    DIGEST(hsqrt(a)) DIGEST(hfloor(a)) DIGEST(hceil(a)) DIGEST(htrunc(a)) DIGEST(hrint(a)) DIGEST(p + q)
    DIGEST(p * q) DIGEST(p == q) DIGEST(p != q) DIGEST(p < q) DIGEST(__hadd2(p, q)) DIGEST(__hsub2(p, q))
    DIGEST(__hfma2(p, q, p)) DIGEST(__h2div(p, q)) DIGEST(__hmin2(p, q)) DIGEST(__hlt2(p, q)) DIGEST(__hble2(p, q))
    DIGEST(__hgt2_mask(p, q)) DIGEST(h2floor(p)) DIGEST(__lowhigh2highlow(p)) DIGEST(__lows2half2(p, q))
    DIGEST(__high2half(p)) DIGEST(__floats2half2_rn(x, -x)) DIGEST(__float22half2_rn(__half22float2(p))) DIGEST(__half2half2(a))
    DIGEST(__double2half(x * 1.0000001)) DIGEST(__half_as_short(__habs(a)) > 0x4000) MODES(__float2half, x)
    MODES(__int2half, i * 1001 - 9000) MODES(__half2int, a) MODES(__half2ushort, a) MODES(__half2short, a)
}

__global__ void sum(T *total, Pair *totals)
{
    __shared__ T staged[32];
    staged[threadIdx.x] = __int2half_rn(threadIdx.x % 4);
    __syncthreads();
    T value = staged[31 - threadIdx.x];
    atomicAdd(totals, Pair(value, T(1)));
    for (int distance = 16; distance > 0; distance /= 2) value += __shfl_xor_sync(0xffffffff, value, distance);
    if (threadIdx.x < 3) atomicAdd(total, value);
}

int main()
{
    digests<<<1, 1>>>();
    T *device, host[4];
    cudaMalloc(&device, sizeof(host));
    cudaMemset(device, 0, sizeof(host));
    sum<<<1, 32>>>(device + 1, (Pair *)(device + 2));
    cudaMemcpy(host, device, sizeof(host), cudaMemcpyDeviceToHost);
    for (T value : host) printf("%g\n", __half2float(value));
    printf("on the host %.6f, sizes %zu %zu\n", (float)(T(0.1f) * T(3.0f)), sizeof(T), alignof(Pair));
    cudaFree(device);
    return 0;
}
