// Prints the functions, vector types, constants and complex numbers that CUDA adds to C.
#include <cuComplex.h>
#include <math_constants.h>
#include <stdio.h>

__device__ double inputs[] = {0.03125, 0.3, 0.75, 0.999};
__constant__ int inConstant;

#define SHOW(digits, ...)                                        \
    printf("%s:", #__VA_ARGS__);                                 \
    for (double x : inputs) printf(" %." #digits "g", (double)(__VA_ARGS__)); \
    printf("\n");
#define BOTH(name, ...) SHOW(12, name(__VA_ARGS__)) SHOW(4, name##f(__VA_ARGS__))
#define LAYOUT(V) printf(#V " %zu/%zu %zu/%zu %zu/%zu\n", sizeof(V##1), alignof(V##1), sizeof(V##2), alignof(V##2), sizeof(V##3), alignof(V##3));

__global__ void functions(int *global)
{
    BOTH(rsqrt, x) BOTH(rcbrt, -x) BOTH(sinpi, 10 * x) BOTH(cospi, 10 * x) BOTH(erfinv, x) BOTH(erfcinv, 2 * x)
    BOTH(erfcx, 40 * x - 3) BOTH(normcdf, 3 - 9 * x) BOTH(normcdfinv, x) BOTH(cyl_bessel_i0, 9 * x)
    BOTH(cyl_bessel_i1, -9 * x) BOTH(rhypot, x, 2) BOTH(norm3d, x, 2, 3) BOTH(rnorm3d, x, 2, 3)
    BOTH(norm4d, x, 2, 3, 4) BOTH(rnorm4d, x, 2, 3, 4)
    SHOW(12, erfcinv(x * 1e-200)) SHOW(12, norm(4, inputs) * x) SHOW(12, rnorm(2, inputs) * x)
    SHOW(4, __sinf(x)) SHOW(4, __cosf(x)) SHOW(4, __tanf(x)) SHOW(4, __expf(x)) SHOW(4, __exp10f(x))
    SHOW(4, __logf(x + 2)) SHOW(4, __log2f(x + 2)) SHOW(4, __log10f(x + 2)) SHOW(4, __powf(x, 2.5f))
    SHOW(1, isnan(__powf(-x, 2))) SHOW(5, __fdividef(1, x)) SHOW(9, min(0.3f, x)) SHOW(9, max((float)x, NAN))

    float sine, cosine;
    sincospif(1.5f, &sine, &cosine);
    printf("%g %g, %g %g %g, %g\n", sine, cosine, erfinv(1.0), normcdfinv(0.0), sinpi(-3.0), -CUDART_INF_F);

    __shared__ int inShared;
    int local[2];
    const void *places[] = {global, &inShared, &inConstant, local};
    for (const void *p : places) printf("%u%u%u%u\n", __isGlobal(p), __isShared(p), __isConstant(p), __isLocal(p));
    printf("printf gives %d\n", printf("%d %s\n", 1, "two"));
}

int main()
{
    int *global;
    cudaMalloc(&global, sizeof(int));
    functions<<<1, 1>>>(global);
    cudaFree(global);

    LAYOUT(char) LAYOUT(ushort) LAYOUT(int) LAYOUT(ulong) LAYOUT(longlong) LAYOUT(float) LAYOUT(double)
    printf("%zu %zu %zu %zu %zu\n", alignof(uchar4), alignof(short4), alignof(float4), alignof(double4_16a), alignof(long4_32a));
    uint3 corner = dim3(4, 5);
    printf("%u %u %u, %d\n", corner.x, corner.y, corner.z, make_char2(-3, 4).x);

    cuFloatComplex a = make_cuFloatComplex(3, -4), b = cuCdivf(cuCmulf(a, cuConjf(a)), make_cuComplex(1, 2));
    cuDoubleComplex c = cuCfma(cuComplexFloatToDouble(a), make_cuDoubleComplex(0, 1), make_cuDoubleComplex(0.5, 0));
    printf("%g, %.9g %.9g, %g %g\n", cuCabsf(a), cuCrealf(b), cuCimagf(b), cuCreal(c), cuCimag(c));
    printf("%.9g %.17g %.9g %.6f\n", CUDART_PI_F, CUDART_SQRT_2PI, CUDART_L2T_F, rsqrtf(2.0f) + normcdf(1.0));
    return 0;
}
