// The shapes and types of `mma`, and the moves of 8x8 matrices. Each line is a hash over what all lanes hold.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cstdint>
#include <cstdio>

__device__ float small(int i) { return (threadIdx.x * 7 + i * 13 + threadIdx.x / 5) % 9 - 4.0f; }
__device__ uint32_t halves(int i) { __half2 v = __floats2half2_rn(small(i), small(i + 20)); return *(uint32_t *)&v; }
__device__ uint32_t brains(int i) { __nv_bfloat162 v = __floats2bfloat162_rn(small(i), small(i + 20)); return *(uint32_t *)&v; }
__device__ uint32_t single(int i) { return __float_as_uint(small(i)); }
__device__ uint32_t bytes(int i) { return (threadIdx.x + 32 * i + 1) * 0x9e3779b9u; }

template <class T> __device__ void show(const char *name, T a, T b, T c = 0, T d = 0) {
    uint32_t own = (((uint32_t)(long long)a * 31 + (uint32_t)(long long)b) * 31 + (uint32_t)(long long)c) * 31 + (uint32_t)(long long)d;
    uint32_t hash = __reduce_add_sync(~0u, own * bytes(0));
    if (threadIdx.x == 0) printf("%08x %s\n", hash, name);
}

#define WIDE(name, T, kind, make) { T d[4] = {1, 2, 3, 4}; \
    asm("mma.sync.aligned." name " {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};" : kind(d[0]), kind(d[1]), kind(d[2]), kind(d[3]) \
        : "r"(make(0)), "r"(make(1)), "r"(make(2)), "r"(make(3)), "r"(make(4)), "r"(make(5))); \
    show(name, d[0], d[1], d[2], d[3]); }

__global__ void shapes() {
    WIDE("m16n8k16.row.col.f32.bf16.bf16.f32", float, "+f", brains)
    WIDE("m16n8k8.row.col.f32.tf32.tf32.f32", float, "+f", single)
    WIDE("m16n8k32.row.col.satfinite.s32.s8.u8.s32", int, "+r", bytes)
    WIDE("m16n8k64.row.col.s32.s4.s4.s32", int, "+r", bytes)
    uint32_t r[4];
    asm("mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {%0,%1}, {%2,%3}, {%4}, {%5,%6};"
        : "=r"(r[0]), "=r"(r[1]) : "r"(halves(0)), "r"(halves(1)), "r"(halves(2)), "r"(halves(3)), "r"(halves(4)));
    show("m16n8k8 f16", r[0], r[1]);
    asm("mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {%0,%1}, {%2}, {%3}, {0,0};" : "=r"(r[0]), "=r"(r[1]) : "r"(bytes(0)), "r"(bytes(1)));
    show("m8n8k16 s8", r[0], r[1]);
    double x = 1, y = 2;
    asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1}, {%2}, {%3}, {%0,%1};" : "+d"(x), "+d"(y) : "d"((double)small(0)), "d"((double)small(1)));
    show("m8n8k4 f64", x, y);

    __shared__ uint4 rows[32];
    uint32_t row = __cvta_generic_to_shared(&rows[threadIdx.x ^ 3]);
    asm volatile("stmatrix.sync.aligned.m8n8.x4.trans.shared.b16 [%0], {%1,%2,%3,%4};" ::"r"(row), "r"(bytes(0)), "r"(bytes(1)), "r"(bytes(2)), "r"(bytes(3)) : "memory");
    __syncwarp();
    show("stmatrix", rows[threadIdx.x].x, rows[threadIdx.x].y, rows[threadIdx.x].z, rows[threadIdx.x].w);
    asm volatile("ldmatrix.sync.aligned.x4.trans.m8n8.shared.b16 {%0,%1,%2,%3}, [%4];" : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]) : "r"(row ^ 16));
    show("ldmatrix", r[0], r[1], r[2], r[3]);
    asm("movmatrix.sync.aligned.m8n8.trans.b16 %0, %1;" : "=r"(r[0]) : "r"(bytes(7)));
    show("movmatrix", r[0], 0u);
}

int main() {
    shapes<<<1, 32>>>();
    cudaDeviceSynchronize();
}
