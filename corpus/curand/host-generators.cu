// The host API's order of numbers: three generators, mixed distributions, offsets, new seeds, and a generator on the host.
#include <curand.h>
#include <cstdio>
#include <vector>

curandGenerator_t g;
void *device;

template <class T, class Generate> void show(const char *format, int count, Generate generate) {
    std::vector<T> host(count);
    int status = generate((T *)device);
    cudaMemcpy(host.data(), device, count * sizeof(T), cudaMemcpyDeviceToHost);
    printf(" [%d", status);
    for (int at : {0, 1, count / 2, count - 1}) printf(format, host[at]);
    printf("]");
}

void bits(int n) { show<unsigned>(" %08x", n, [&](unsigned *to) { return curandGenerate(g, to, n); }); }

int main() {
    cudaMalloc(&device, 4 * 270000);
    for (curandRngType_t type : {CURAND_RNG_PSEUDO_XORWOW, CURAND_RNG_PSEUDO_PHILOX4_32_10, CURAND_RNG_PSEUDO_MRG32K3A}) {
        curandCreateGenerator(&g, type);
        printf("generator %d\nunseeded", type);
        bits(3);
        printf("\nseeded");
        curandSetPseudoRandomGeneratorSeed(g, 0x123456789abcdef);
        bits(5);
        show<float>(" %.7f", 9001, [](float *to) { return curandGenerateUniform(g, to, 9001); });
        show<double>(" %.14f", 5001, [](double *to) { return curandGenerateUniformDouble(g, to, 5001); });
        printf("\nnormal");
        show<float>(" %.4f", 9002, [](float *to) { return curandGenerateNormal(g, to, 9002, 1, 2); });
        show<double>(" %.11f", 10, [](double *to) { return curandGenerateNormalDouble(g, to, 10, 1, 2); });
        show<float>(" %.4f", 6, [](float *to) { return curandGenerateLogNormal(g, to, 6, 0.5f, 0.25f); });
        show<double>(" %.11f", 6, [](double *to) { return curandGenerateLogNormalDouble(g, to, 6, 0.5, 0.25); });
        printf("\nmany");
        bits(270000);
        printf("\noffset, and the same again");
        curandSetGeneratorOffset(g, 5000000001);
        bits(4097);
        curandSetGeneratorOffset(g, 5000000001);
        bits(2);
        printf("\nanother seed, the same again, and offset 0");
        curandSetPseudoRandomGeneratorSeed(g, 7);
        bits(2);
        curandSetPseudoRandomGeneratorSeed(g, 7);
        bits(2);
        curandSetGeneratorOffset(g, 0);
        bits(2);
        curandDestroyGenerator(g);

        float host[4];
        curandCreateGeneratorHost(&g, type);
        curandSetPseudoRandomGeneratorSeed(g, 7);
        curandGenerateNormal(g, host, 4, 0, 1);
        printf("\non the host %.4f %.4f %.4f %.4f\n", host[0], host[1], host[2], host[3]);
        curandDestroyGenerator(g);
    }
    cudaFree(device);
}
