// Digests what each integer and SIMD intrinsic gives for every pair of some awkward words.
#include <stdio.h>

typedef unsigned long long Bits;

__device__ Bits mix(Bits digest, Bits value) { return (digest ^ value ^ (value >> 29)) * 1099511628211ull + 1; }

const int N = 8;
__device__ unsigned words[N] = {0, 1, 37, 0x7fff807f, 0x80000000, 0x80ff7f01, 0xdeadbeef, 0xffffffff};

#define DIGEST(...)                                                  \
    {                                                                \
        Bits digest = 0;                                             \
        for (int i = 0; i < N * N; i++) {                            \
            unsigned a = words[i / N], b = words[i % N];             \
            Bits wide = (Bits)a << 32 | b;                           \
            digest = mix(digest, (Bits)(__VA_ARGS__) + (wide & 0));  \
        }                                                            \
        printf("%s %016llx\n", #__VA_ARGS__, digest);                \
    }
#define SIMD1(name) DIGEST(name##2(a)) DIGEST(name##4(a))
#define SIMD(name) DIGEST(name##2(a, b)) DIGEST(name##4(a, b))

__global__ void scalars()
{
    DIGEST(__popc(a)) DIGEST(__popcll(wide)) DIGEST(__clz(a)) DIGEST(__clzll(wide)) DIGEST(__ffs(a))
    DIGEST(__ffsll(wide)) DIGEST(__brev(a)) DIGEST(__brevll(wide)) DIGEST(__byte_perm(a, b, (a + b) & 0x7777))
    DIGEST(__mul24(a, b)) DIGEST(__umul24(a, b)) DIGEST(__mulhi(a, b)) DIGEST(__umulhi(a, b))
    DIGEST(__mul64hi(wide, ~wide)) DIGEST(__umul64hi(wide, ~wide)) DIGEST(__hadd((int)a, (int)b))
    DIGEST(__rhadd(a, b)) DIGEST(__uhadd(a, b)) DIGEST(__urhadd(a, b)) DIGEST(__sad(a, b, 5))
    DIGEST(__usad(a, b, 5)) DIGEST(__fns(a, b % 32, i % 7 - 3)) DIGEST(__funnelshift_l(a, b, i))
    DIGEST(__funnelshift_lc(a, b, i)) DIGEST(__funnelshift_r(a, b, i)) DIGEST(__funnelshift_rc(a, b, i))
    DIGEST(__dp4a(a, b, 9u)) DIGEST(__dp4a((int)a, (int)b, 9)) DIGEST(__dp2a_lo(a, b, 9u))
    DIGEST(__dp2a_lo((int)a, (int)b, 9)) DIGEST(__dp2a_hi(a, b, 9u)) DIGEST(__dp2a_hi((int)a, (int)b, 9))
    DIGEST(__dp4a(make_char4(a, b, 3, -4), make_char4(b, 2, a, 1), 0)) DIGEST(min(a, (int)b))
    DIGEST(max((int)a, (int)b)) DIGEST(umin(a, b)) DIGEST(llmax(wide, b)) DIGEST(ullmin(wide, b))
    DIGEST(min((long)wide, 5L)) DIGEST(max(wide, -7LL)) DIGEST(__ldg(&words[i % N])) DIGEST(__ldcv(&words[i % N]))
}

__global__ void packed()
{
    SIMD1(__vabs) SIMD1(__vabsss) SIMD1(__vneg) SIMD1(__vnegss) SIMD(__vadd) SIMD(__vaddss) SIMD(__vaddus)
    SIMD(__vsub) SIMD(__vsubss) SIMD(__vsubus) SIMD(__vhaddu) SIMD(__vcmpeq) SIMD(__vcmpne) SIMD(__vseteq)
    SIMD(__vsetne) SIMD(__vavgs) SIMD(__vavgu) SIMD(__vabsdiffs) SIMD(__vabsdiffu) SIMD(__vsads) SIMD(__vsadu)
    SIMD(__vmins) SIMD(__vminu) SIMD(__vmaxs) SIMD(__vmaxu) SIMD(__vcmplts) SIMD(__vcmpltu) SIMD(__vcmples)
    SIMD(__vcmpleu) SIMD(__vcmpgts) SIMD(__vcmpgtu) SIMD(__vcmpges) SIMD(__vcmpgeu) SIMD(__vsetlts) SIMD(__vsetltu)
    SIMD(__vsetles) SIMD(__vsetleu) SIMD(__vsetgts) SIMD(__vsetgtu) SIMD(__vsetges) SIMD(__vsetgeu)
}

int main()
{
    scalars<<<1, 1>>>();
    packed<<<1, 1>>>();
    return cudaDeviceSynchronize();
}
