// Each distribution and each way to skip ahead, for XORWOW, Philox and MRG32k3a.
#include <curand_kernel.h>
#include <cstdio>

template <class State> __global__ void draw(unsigned long long seed, unsigned long long subsequence, unsigned long long offset) {
    State s;
    curand_init(seed, subsequence, offset, &s);
    printf("bits %08x", curand(&s));
    printf(" uniform %.7f", curand_uniform(&s));
    printf(" %.14f", curand_uniform_double(&s));
    printf(" normal %.3f", curand_normal(&s));
    printf(" %.11f", curand_normal_double(&s));
    printf(" %.3f", curand_log_normal(&s, 0.5f, 0.25f));
    printf(" %.11f", curand_log_normal_double(&s, 0.5, 0.25));
    printf(" pairs %.3f", curand_normal2(&s).y);
    printf(" %.11f", curand_normal2_double(&s).y);
    printf(" %.3f", curand_log_normal2(&s, 0.5f, 0.25f).x);
    printf(" %.11f", curand_log_normal2_double(&s, 0.5, 0.25).y);
    printf(" then %08x", curand(&s));
    skipahead(1000001ULL, &s);
    printf(" %08x", curand(&s));
    skipahead_sequence(3, &s);
    printf(" %08x", curand(&s));
    printf(" Poisson %u", curand_poisson(&s, 12.5));
    printf(" %u", curand_poisson(&s, 10000));
    printf(" %08x\n", curand(&s));
}

__global__ void fours(unsigned long long offset) {
    curandStatePhilox4_32_10_t s;
    curand_init(7, 1, offset, &s);
    uint4 bits = curand4(&s);
    printf("%08x %08x %08x %08x", bits.x, bits.y, bits.z, bits.w);
    printf(" %.7f", curand_uniform4(&s).z);
    printf(" %.14f", curand_uniform2_double(&s).y);
    printf(" %.3f", curand_normal4(&s).w);
    printf(" %.3f", curand_log_normal4(&s, 0.5f, 0.25f).z);
    printf(" %.14f", curand_uniform4_double(&s).z);
    printf(" %.11f", curand_normal4_double(&s).w);
    printf(" %08x\n", curand(&s));
}

template <class State> void show(const char *name) {
    printf("%s, %d bytes\n", name, (int)sizeof(State));
    draw<State><<<1, 1>>>(0, 0, 0);
    draw<State><<<1, 1>>>(1234, 999999, 6);
    draw<State><<<1, 1>>>(0xfedcba9876543210, 0x1234567890ab, 0x8000000100000003);
    cudaDeviceSynchronize();
}

int main() {
    show<curandState>("XORWOW");
    show<curandStatePhilox4_32_10_t>("Philox");
    show<curandStateMRG32k3a>("MRG32k3a");
    for (int offset = 0; offset < 4; offset++) fours<<<1, 1>>>(offset);
    cudaDeviceSynchronize();
}
