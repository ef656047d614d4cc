// Floating-point instructions of PTX, with their roundings and conversions. Each line is a hash over many operands.
#include <cstdint>
#include <cstdio>

__device__ const float VALUES[] = {0.25f, 1.0f, -1.5f, 2.5f, 0.1f, -0.3f, 1e-3f, 300.7f, -40000.3f, 3e9f, 1.00048828125f, 7.0f};

#define SHOW(text, statement) { \
    uint32_t hash = 0; \
    for (int i = 0; i < 144; i++) { \
        float a = VALUES[i % 12], b = VALUES[i / 12], c = VALUES[(i * 7 + i / 12) % 12], f = 0; \
        uint32_t r = 0; \
        unsigned short h = 0; \
        statement; \
        hash = (hash ^ r ^ h ^ __float_as_uint(f)) * 16777619 + (hash >> 15); \
    } \
    printf("%08x %s\n", hash, text); }
#define F(text) SHOW(text, asm(text : "=f"(f) : "f"(a), "f"(b), "f"(c)))
#define R(text) SHOW(text, asm(text : "=r"(r) : "f"(a), "f"(b), "f"(c)))
#define H(text) SHOW(text, asm(text : "=h"(h) : "f"(a), "f"(b), "f"(c)))
#define PAIRS(type, text) R("{ .reg .b32 x, y; cvt.rz." type ".f32 x, %1, %2; cvt.rz." type ".f32 y, %3, %1; " text " }")

__global__ void floats() {
    F("add.rz.f32 %0, %1, %2;") F("mul.rp.f32 %0, %1, %2;") F("fma.rm.f32 %0, %1, %2, %3;") F("div.rn.f32 %0, %1, %2;")
    F("add.sat.f32 %0, %1, 0.125;") F("mul.ftz.f32 %0, %1, 0f00800000;") F("rcp.rn.f32 %0, %1;") F("max.f32 %0, %1, %2;")
    F("copysign.f32 %0, %1, %2;") F("neg.f32 %0, %1;") F("cvt.rni.f32.f32 %0, %1;") F("cvt.sat.f32.f32 %0, %1;")
    F("{ .reg .f64 x, y; cvt.f64.f32 x, %1; cvt.f64.f32 y, %2; div.rn.f64 x, x, y; cvt.rz.f32.f64 %0, x; }")
    F("{ .reg .pred p; setp.geu.f32 p, %1, %2; selp.f32 %0, %3, 0f40400000, p; }")
    F("{ .reg .s32 n; mov.b32 n, %1; cvt.rm.f32.s32 %0, n; }")
    F("{ .reg .f16 x; cvt.rn.f16.f32 x, %1; cvt.f32.f16 %0, x; }")
    R("cvt.rni.s32.f32 %0, %1;") R("cvt.rzi.u32.f32 %0, %1;") R("cvt.rmi.sat.u8.f32 %0, %1;") R("cvt.rna.tf32.f32 %0, %1;")
    R("cvt.rn.f16x2.f32 %0, %1, %2;") R("cvt.rn.relu.bf16x2.f32 %0, %1, %2;") H("cvt.rz.f16.f32 %0, %1;") H("cvt.rn.bf16.f32 %0, %1;")
    PAIRS("f16x2", "add.f16x2 %0, x, y;") PAIRS("f16x2", "fma.rn.f16x2 %0, x, y, x;") PAIRS("bf16x2", "fma.rn.bf16x2 %0, x, y, y;")
    PAIRS("f16x2", "max.f16x2 %0, x, y;")
    float power, root;
    asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(power) : "f"(VALUES[3]));
    asm("rsqrt.approx.f32 %0, %1;" : "=f"(root) : "f"(VALUES[11]));
    printf("%.4f %.4f\n", power, root);
}

int main() {
    floats<<<1, 1>>>();
    cudaDeviceSynchronize();
}
