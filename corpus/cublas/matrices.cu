// Levels 2 and 3 on symmetric, triangular, diagonal and complex matrices.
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

int main() {
    cublasHandle_t h;
    cublasCreate(&h);
    const cublasOperation_t N = CUBLAS_OP_N, T = CUBLAS_OP_T, H = CUBLAS_OP_C;
    double alpha = 2, beta = -1, *A = upload<double>(16, 5), *B = upload<double>(16, 7), *C;
    auto fresh = [&] { return C = upload<double>(12, 2); };
    fresh(), show("gemv", cublasDgemv(h, N, 3, 2, &alpha, A, 4, B, 2, &beta, C, 1), C, 4);
    fresh(), show("gemv'", cublasDgemv(h, T, 3, 2, &alpha, A, 4, B, -1, &beta, C, 2), C, 4);
    fresh(), show("ger", cublasDger(h, 3, 2, &alpha, A, 1, B, 3, C, 4), C, 8);
    fresh(), show("dgmm left", cublasDdgmm(h, CUBLAS_SIDE_LEFT, 3, 2, A, 4, B, 2, C, 3), C, 6);
    fresh(), show("dgmm right", cublasDdgmm(h, CUBLAS_SIDE_RIGHT, 3, 2, A, 4, B, -1, C, 3), C, 6);
    fresh(), show("gemm, k = 0", cublasDgemm(h, N, N, 2, 2, 0, &alpha, A, 2, B, 1, &beta, C, 2), C, 4);
    fresh(), show("gemv, n = 0", cublasDgemv(h, N, 2, 0, &alpha, A, 2, B, 1, &beta, C, 1), C, 4);
    for (cublasFillMode_t fill : {CUBLAS_FILL_MODE_LOWER, CUBLAS_FILL_MODE_UPPER}) {
        fresh(), show("symv", cublasDsymv(h, fill, 3, &alpha, A, 4, B, 1, &beta, C, 1), C, 3);
        fresh(), show("syr", cublasDsyr(h, fill, 3, &alpha, A, 2, C, 3), C, 9);
        fresh(), show("syr2", cublasDsyr2(h, fill, 3, &alpha, A, 2, B, 1, C, 3), C, 9);
        for (cublasOperation_t op : {N, T}) {
            cublasDiagType_t diagonal = op == N ? CUBLAS_DIAG_NON_UNIT : CUBLAS_DIAG_UNIT;
            fresh(), show("trmv", cublasDtrmv(h, fill, op, diagonal, 3, A, 4, C, 1), C, 3);
            fresh(), show("trsv", cublasDtrsv(h, fill, op, diagonal, 3, A, 4, C, 1), C, 3);
            fresh(), show("syrk", cublasDsyrk(h, fill, op, 3, 2, &alpha, A, 4, &beta, C, 3), C, 9);
            fresh(), show("syr2k", cublasDsyr2k(h, fill, op, 3, 2, &alpha, A, 4, B, 3, &beta, C, 3), C, 9);
            for (cublasSideMode_t side : {CUBLAS_SIDE_LEFT, CUBLAS_SIDE_RIGHT}) {
                fresh(), show("trmm", cublasDtrmm(h, side, fill, op, diagonal, 3, 2, &alpha, A, 4, B, 4, C, 3), C, 6);
                fresh(), show("trsm", cublasDtrsm(h, side, fill, op, diagonal, 3, 2, &alpha, A, 4, C, 3), C, 6);
                if (op == N) fresh(), show("symm", cublasDsymm(h, side, fill, 3, 2, &alpha, A, 4, B, 4, &beta, C, 3), C, 6);
            }
        }
    }

    const cublasFillMode_t lower = CUBLAS_FILL_MODE_LOWER;
    cuDoubleComplex a = {1, 2}, b = {0, -1}, *X = upload<cuDoubleComplex>(9, 5), *Y = upload<cuDoubleComplex>(9, 7), *Z;
    auto next = [&] { return Z = upload<cuDoubleComplex>(4, 2); };
    next(), show("Zgemm", cublasZgemm(h, H, T, 2, 2, 3, &a, X, 3, Y, 2, &b, Z, 2), Z, 4);
    next(), show("Zgemv", cublasZgemv(h, H, 3, 2, &a, X, 3, Y, 1, &b, Z, 1), Z, 2);
    next(), show("Zgeam", cublasZgeam(h, H, N, 2, 2, &a, X, 3, &b, Y, 2, Z, 2), Z, 4);
    next(), show("Zgerc", cublasZgerc(h, 2, 2, &a, X, 1, Y, 1, Z, 2), Z, 4);
    next(), show("Zhemv", cublasZhemv(h, lower, 2, &a, X, 3, Y, 1, &b, Z, 1), Z, 2);
    next(), show("Zhemm", cublasZhemm(h, CUBLAS_SIDE_LEFT, lower, 2, 2, &a, X, 3, Y, 2, &b, Z, 2), Z, 4);
    next(), show("Zherk", cublasZherk(h, lower, H, 2, 3, &alpha, X, 3, &beta, Z, 2), Z, 4);
    next(), show("Ztrsm", cublasZtrsm(h, CUBLAS_SIDE_RIGHT, lower, H, CUBLAS_DIAG_NON_UNIT, 2, 2, &a, X, 3, Z, 2), Z, 4);
    cublasDestroy(h);
    for (void *each : owned) cudaFree(each);
}
