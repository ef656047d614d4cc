// Batches by stride and by arrays of pointers, on a stream: products, LU factors, solutions and inverses.
#include <cublas_v2.h>
#include <cmath>
#include <cstdio>
#include <vector>

template <class T> struct Part { typedef T type; };
template <> struct Part<cuComplex> { typedef float type; };
template <> struct Part<cuDoubleComplex> { typedef double type; };
std::vector<void *> owned;

template <class T> T *upload(int count, int step) {
    const int parts = sizeof(T) / sizeof(typename Part<T>::type);
    std::vector<typename Part<T>::type> host(count * parts);
    for (int i = 0; i < count * parts; i++) host[i] = (i * step + 3) % 11 - 4;
    T *device;
    cudaMalloc(&device, count * sizeof(T));
    cudaMemcpy(device, host.data(), count * sizeof(T), cudaMemcpyHostToDevice);
    owned.push_back(device);
    return device;
}

template <class T> void show(const char *what, cublasStatus_t status, const T *device, int count) {
    std::vector<typename Part<T>::type> host(count * sizeof(T) / sizeof(typename Part<T>::type));
    cudaMemcpy(host.data(), device, count * sizeof(T), cudaMemcpyDeviceToHost);
    printf("%s (%d):", what, status);
    for (double value : host) printf(" %g", round(value * 1000) / 1000 + 0.0);
    printf("\n");
}

float **pointersTo(float *first, int stride) {
    float *host[2] = {first, first + stride}, **device;
    cudaMalloc(&device, sizeof host);
    cudaMemcpy(device, host, sizeof host, cudaMemcpyHostToDevice);
    owned.push_back(device);
    return device;
}

int main() {
    cublasHandle_t h;
    cublasCreate(&h);
    cudaStream_t stream, same;
    cudaStreamCreate(&stream);
    cublasSetStream(h, stream);
    cublasGetStream(h, &same);
    printf("the same stream: %d\n", stream == same);
    const cublasOperation_t N = CUBLAS_OP_N, T = CUBLAS_OP_T;
    const cudaDataType F = CUDA_R_32F;
    float one = 1, zero = 0, *A = upload<float>(18, 5), *B = upload<float>(18, 7), *C = upload<float>(18, 2);
    float **As = pointersTo(A, 9), **Bs = pointersTo(B, 9), **Cs = pointersTo(C, 9);
    show("strided", cublasSgemmStridedBatched(h, N, T, 3, 3, 3, &one, A, 3, 9, B, 3, 0, &zero, C, 3, 9, 2), C, 18);
    show("pointers", cublasSgemmBatched(h, T, N, 3, 3, 3, &one, As, 3, Bs, 3, &one, Cs, 3, 2), C, 18);
    show("strided Ex", cublasGemmStridedBatchedEx(h, N, N, 2, 2, 3, &one, A, F, 3, 9, B, F, 3, 9, &zero, C, F, 2, 4, 2,
                                                  CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT), C, 8);
    show("pointers Ex", cublasGemmBatchedEx(h, N, N, 3, 1, 3, &one, (void **)As, F, 3, (void **)Bs, F, 3, &zero, (void **)Cs,
                                            F, 3, 2, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT), C, 12);
    show("older Ex", cublasGemmEx(h, N, N, 2, 2, 2, &one, A, F, 2, B, F, 2, &zero, C, F, 2, CUDA_R_32F, CUBLAS_GEMM_DFALT), C, 4);
    show("SgemmEx", cublasSgemmEx(h, T, N, 2, 2, 2, &one, A, F, 2, B, F, 2, &zero, C, F, 2), C, 4);
    show("gemv", cublasSgemvStridedBatched(h, N, 3, 3, &one, A, 3, 9, B, 1, 3, &zero, C, 1, 3, 2), C, 6);

    int unit = 1, none = 0, info = -1, *pivots = upload<int>(6, 1), *infos = upload<int>(2, 1), *sums = upload<int>(16, 1);
    signed char *bytes = upload<signed char>(32, 5);
    show("bytes", cublasGemmEx(h, T, N, 4, 4, 4, &unit, bytes, CUDA_R_8I, 4, bytes + 16, CUDA_R_8I, 4, &none, sums, CUDA_R_32I, 4,
                               CUBLAS_COMPUTE_32I, CUBLAS_GEMM_DEFAULT), sums, 16);

    float matrices[18] = {1, 4, 2, 2, 0, 1, 3, 8, -2, 2, 1, 8, 4, 3, 0, 1, 1, 2};
    cublasSetMatrixAsync(3, 6, sizeof(float), matrices, 3, A, 3, stream);
    show("getrf", cublasSgetrfBatched(h, 3, As, 3, pivots, infos, 2), A, 18);
    show("pivots", CUBLAS_STATUS_SUCCESS, pivots, 6);
    show("getri", cublasSgetriBatched(h, 3, As, 3, pivots, Cs, 3, infos, 2), C, 18);
    show("getrs", cublasSgetrsBatched(h, N, 3, 2, As, 3, pivots, Bs, 3, &info, 2), B, 18);
    show("getrs'", cublasSgetrsBatched(h, T, 3, 1, As, 3, pivots, Cs, 3, &info, 2), C, 12);
    show("trsm", cublasStrsmBatched(h, CUBLAS_SIDE_LEFT, CUBLAS_FILL_MODE_UPPER, N, CUBLAS_DIAG_NON_UNIT, 3, 1, &one, As, 3, Cs, 3, 2), C, 12);
    matrices[3] = 2, matrices[4] = 8, matrices[5] = 4;
    cublasSetVector(18, sizeof(float), matrices, 1, A, 1);
    show("matinv of a singular one", cublasSmatinvBatched(h, 3, As, 3, Cs, 3, infos, 2), infos, 2);
    show("the other's inverse", CUBLAS_STATUS_SUCCESS, C + 9, 9);
    show("getrf of a singular one", cublasSgetrfBatched(h, 3, As, 3, pivots, infos, 2), infos, 2);
    printf("info %d\n", info);
    cudaStreamDestroy(stream);
    cublasDestroy(h);
    for (void *each : owned) cudaFree(each);
}
