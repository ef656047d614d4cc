// One kernel for each rule by which nvcc chooses what to fuse, with a checksum of the bits that it gives.
#include <cstdio>

// a and b are parameters. x, y, z and w are loaded, in that order.
#define SHAPES(SHAPE) \
    SHAPE(olderInputsFirst, o[0] = z * w + x * y;) \
    SHAPE(fewerStepsFirst, o[0] = (1 - z) * x + z * y;) \
    SHAPE(parametersFirst, o[0] = x * y + a * b;) \
    SHAPE(positiveFirst, o[0] = -x * y + z * w;) \
    SHAPE(negativeConstant, o[0] = -0.3f * x + 0.7f * y;) \
    SHAPE(leftOfDifference, o[0] = z * w - x * y;) \
    SHAPE(bothNegative, o[0] = -z * w - x * y;) \
    SHAPE(factorOfOne, o[0] = x * 1.0f + z * w;) \
    SHAPE(addedToItself, o[0] = (x * y + x * y) + z;) \
    SHAPE(cancelled, o[0] = x * y - x * y;) \
    SHAPE(repeatedAndStored, o[0] = x * y; o[1] = y * x + z;) \
    SHAPE(leftIsStored, float p = x * y; o[0] = p + z * w; o[1] = p;) \
    SHAPE(butterfly, float p = x * y, q = z * w; o[0] = p + q; o[1] = p - q;) \
    SHAPE(singleUseFirst, float p = x * y; o[0] = p - z * w; o[1] = p + v[4];) \
    SHAPE(factorChanged, float p = x * y; x = v[5]; y += 1; o[0] = p + x; o[1] = y;) \
    SHAPE(sometimesAdded, float p = x * y; if (z > 0.7f) p += w; o[0] = p;) \
    SHAPE(addedInBranch, float p = x * y; if (z > 0.7f) o[0] = p + w;) \
    SHAPE(beforeLoop, float p = x * y; for (int i = 0; i < n; i++) o[i] = p + v[i];) \
    SHAPE(parameterBeforeLoop, float p = x * a; for (int i = 0; i < n; i++) o[i] = p + v[i];) \
    SHAPE(leavesLoop, float s = z; for (int i = 0; i < n; i++) s += x * y; o[0] = s;) \
    SHAPE(sumLeavesLoopToo, for (int i = 0; i < n; i++) o[i] = x * y + z;) \
    SHAPE(doubleLiteral, o[0] = x * y + 1.0;) \
    SHAPE(inexactDoubleLiteral, o[0] = x * y + 0.1;) \
    SHAPE(doubleFactor, float p = 3.0 * x; o[0] = p + y;) \
    SHAPE(widened, o[0] = (double)(x * y) - z;) \
    SHAPE(inDoubles, double e = x / 3.0, f = y / 7.0; o[0] = (e * f - (float)(e / (1 / f))) * 1e9;)

#define KERNEL(name, ...) \
    __global__ void name(const float* __restrict__ in, float* __restrict__ out, int n, float a, float b) { \
        const float* v = in + 6 * threadIdx.x; \
        float* o = out + 3 * threadIdx.x; \
        float x = v[0], y = v[1], z = v[2], w = v[3]; \
        __VA_ARGS__ \
    }
SHAPES(KERNEL)

int main() {
    float h[6 * 64], *in, *out;
    unsigned seed = 1, bits[3 * 64];
    for (float& x : h) x = ((seed = seed * 1664525 + 1013904223) >> 8) / 16777216.0f + 0.25f;
    cudaMalloc(&in, sizeof h);
    cudaMalloc(&out, sizeof bits);
    cudaMemcpy(in, h, sizeof h, cudaMemcpyHostToDevice);
#define RUN(name, ...) { \
        unsigned sum = 0; \
        cudaMemset(out, 0, sizeof bits); \
        name<<<1, 64>>>(in, out, 3, 0.737f, 1.113f); \
        cudaMemcpy(bits, out, sizeof bits, cudaMemcpyDeviceToHost); \
        for (unsigned b : bits) sum = sum * 31 + b; \
        printf("%-20s %08x\n", #name, sum); }
    SHAPES(RUN)
    cudaFree(in);
    cudaFree(out);
}
