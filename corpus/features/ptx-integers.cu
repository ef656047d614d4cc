// Integer instructions of PTX at the ends of their ranges. Each line is a hash over many operands.
#include <cstdint>
#include <cstdio>

__device__ const uint32_t VALUES[] = {0, 1, 7, 31, 32, 33, 0x104, 0x7fffffff, 0x80000000, 0xfffffffb, 0xffffffff, 0x9e3779b9};

#define SHOW(text, statement) { \
    uint32_t hash = 0; \
    for (int i = 0; i < 144; i++) { \
        uint32_t a = VALUES[i % 12] * (i % 5 ? 1 : 0x01234567), b = VALUES[i / 12], c = VALUES[(i * 7 + i / 12) % 12], r = 0; \
        uint64_t x = (uint64_t)a << 32 | c, y = (uint64_t)c << 32 | b, w = 0; \
        statement; \
        hash = (hash ^ r ^ (uint32_t)w) * 16777619 + (uint32_t)(w >> 32) + (hash >> 15); \
    } \
    printf("%08x %s\n", hash, text); }
#define R(text) SHOW(text, asm(text : "=r"(r) : "r"(a), "r"(b), "r"(c)))
#define L(text) SHOW(text, asm(text : "=l"(w) : "l"(x), "l"(y), "r"(b), "r"(c)))

__device__ uint32_t addLow(uint32_t a, uint32_t b) { asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b)); return a; }
__device__ uint32_t addHigh(uint32_t a, uint32_t b) { asm volatile("addc.u32 %0, %0, %1;" : "+r"(a) : "r"(b)); return a; }

__global__ void words() {
    R("add.sat.s32 %0, %1, %2;") R("sub.s32 %0, %1, -5;") R("mul.hi.s32 %0, %1, %2;") R("mad.hi.u32 %0, %1, %2, %3;")
    R("mul24.lo.s32 %0, %1, %2;") R("sad.s32 %0, %1, %2, %3;") R("abs.s32 %0, %1;") R("min.s32 %0, %1, %2;")
    R("max.u32 %0, %1, %2;") R("shl.b32 %0, %1, %2;") R("shr.s32 %0, %1, %2;") R("shr.u32 %0, %1, %2;")
    R("shf.l.wrap.b32 %0, %1, %2, %3;") R("shf.r.clamp.b32 %0, %1, %2, %3;") R("bfe.s32 %0, %1, %2, %3;")
    R("bfe.u32 %0, %1, %2, %3;") R("bfi.b32 %0, %1, %2, %3, 9;") R("bfind.s32 %0, %1;") R("bfind.shiftamt.u32 %0, %1;")
    R("prmt.b32 %0, %1, %2, %3;") R("lop3.b32 %0, %1, %2, %3, (0xf0 & 0xcc) | 0xaa;") R("brev.b32 %0, %1;")
    R("clz.b32 %0, %1;") R("dp4a.u32.s32 %0, %1, %2, %3;") R("cnot.b32 %0, %1;") R("set.lo.u32.u32 %0, %1, %2;")
    R("slct.b32.s32 %0, %1, %2, %3;") R("cvt.sat.s8.s32 %0, %1;") R("cvt.sat.u16.s32 %0, %1;") R("cvt.s32.s8 %0, %1;")
    R("{ .reg .b16 l, h; mov.b32 {l, h}, %1; mul.wide.s16 %0, l, h; }")
    R("{ .reg .b8 t<4>; mov.b32 {t0, t1, t2, t3}, %1; mov.b32 %0, {t3, t2, t1, t0}; }")
    R("{ .reg .pred p, q; setp.ne.u32 q, %3, 7; setp.lt.and.s32 p|q, %1, %2, !q; mov.b32 %0, 5; @p mov.b32 %0, 6; @!q add.u32 %0, %0, 10; }")
    R("{ .reg .u32 t; sub.cc.u32 t, %1, %2; subc.cc.u32 t, t, %3; subc.u32 %0, t, 0; }")
    R("{ .reg .u32 t; mad.lo.cc.u32 t, %1, %2, %3; madc.hi.u32 %0, %1, %2, t; }")
    R("{ .reg .pred p; .reg .u32 n, s; and.b32 n, %2, 7; mov.u32 s, %1; AGAIN: add.u32 s, s, n; sub.s32 n, n, 1; setp.gt.s32 p, n, 0; @p bra AGAIN; mov.u32 %0, s; }")
    SHOW("a carry from one statement to the next", r = addLow(a, b); w = addHigh(c, 1))
}

__global__ void pairs() {
    L("mul.hi.u64 %0, %1, %2;") L("mul.hi.s64 %0, %1, %2;") L("mad.wide.s32 %0, %3, %4, %1;") L("shr.s64 %0, %1, %3;")
    L("shl.b64 %0, %1, %3;") L("mov.b64 %0, {%3, %4};") L("cvt.s64.s32 %0, %3;") L("neg.s64 %0, %1;") L("min.s64 %0, %1, %2;")
    L("bfe.u64 %0, %1, 28, 9;") L("{ .reg .u64 t; add.cc.u64 t, %1, %2; addc.u64 %0, t, t; }")
    L("{ .reg .u32 t; popc.b64 t, %1; cvt.u64.u32 %0, t; }")
}

int main() {
    words<<<1, 1>>>();
    pairs<<<1, 1>>>();
    cudaDeviceSynchronize();
    asm volatile("" ::: "memory");
}
