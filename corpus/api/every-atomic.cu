// Applies each atomic function, in each of its types and scopes, from one thread and then from many.
#include <stdio.h>

#define SCOPES(T, name, start, ...)                                                                       \
    {                                                                                                     \
        T *cell = (T *)memory;                                                                            \
        *cell = start;                                                                                    \
        T a = name(cell, __VA_ARGS__), b = name##_block(cell, __VA_ARGS__), c = name##_system(cell, __VA_ARGS__); \
        printf(#name " " #T ": %.17g %.17g %.17g %.17g\n", (double)a, (double)b, (double)c, (double)*cell); \
    }
#define ORDER_AND_BITS(T)                                                                                 \
    SCOPES(T, atomicMin, 5, (T)-3) SCOPES(T, atomicMax, 5, (T)-3) SCOPES(T, atomicAnd, 29, (T)-6)         \
    SCOPES(T, atomicOr, 17, (T)6) SCOPES(T, atomicXor, 29, (T)-6)
#define INTEGER(T) ORDER_AND_BITS(T) SCOPES(T, atomicAdd, 1, (T)-2) SCOPES(T, atomicExch, 1, (T)9) SCOPES(T, atomicCAS, 4, (T)4, (T)8)

__global__ void alone(void *memory)
{
    INTEGER(int) INTEGER(unsigned) INTEGER(unsigned long long) ORDER_AND_BITS(long long)
    SCOPES(int, atomicSub, 1, 2) SCOPES(unsigned, atomicSub, 1, 2u)
    SCOPES(unsigned, atomicInc, 1, 2u) SCOPES(unsigned, atomicDec, 1, 7u) SCOPES(unsigned, atomicDec, 9, 7u)
    SCOPES(float, atomicAdd, 0.1f, 0.7f) SCOPES(double, atomicAdd, 0.1, 0.7) SCOPES(float, atomicExch, 0.5f, -2.0f)

    unsigned short *narrow = (unsigned short *)memory;
    narrow[0] = 1, narrow[1] = 2;
    int found = atomicCAS(narrow + 1, (unsigned short)2, (unsigned short)65535);
    printf("short: %d %d %d\n", found, narrow[0], narrow[1]);
}

__global__ void together(float4 *wide, float2 *pair)
{
    atomicAdd(wide, make_float4(1, 2, 3, threadIdx.x));
    atomicAdd(pair, make_float2(0.5f, blockIdx.x));
}

int main()
{
    float *memory, sums[6];
    cudaMalloc(&memory, sizeof(sums));
    alone<<<1, 1>>>(memory);
    cudaMemset(memory, 0, sizeof(sums));
    together<<<3, 40>>>((float4 *)memory, (float2 *)(memory + 4));
    cudaMemcpy(sums, memory, sizeof(sums), cudaMemcpyDeviceToHost);
    for (float sum : sums) printf("%g\n", sum);
    cudaFree(memory);
    return 0;
}
