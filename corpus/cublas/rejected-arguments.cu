// Each family of routines numbers and names an illegal argument in its own way, or prints nothing.
#include <cublasLt.h>
#include <cublas_v2.h>
#include <cstdio>

#define SAY(call) printf("%d\n", (int)(call))

int main() {
    const cublasOperation_t N = CUBLAS_OP_N, T = CUBLAS_OP_T;
    const cublasFillMode_t lower = CUBLAS_FILL_MODE_LOWER;
    const cudaDataType F = CUDA_R_32F;
    float one = 1, *A, **P, host[4] = {};
    cuComplex unit = {1, 0};
    cudaMalloc(&A, 1024);
    cudaMalloc(&P, 16);
    cublasHandle_t h;
    cublasCreate(&h);
    SAY(cublasSgemm(h, (cublasOperation_t)9, N, 2, 2, 2, &one, A, 2, A, 2, &one, A, 2));
    SAY(cublasSgemm(h, N, N, 2, 2, 2, nullptr, A, 2, A, 2, &one, A, 2));
    SAY(cublasCgemm(h, N, N, 2, 2, 2, &unit, (cuComplex *)A, 2, (cuComplex *)A, 2, &unit, (cuComplex *)A, 1));
    SAY(cublasSgemmEx(h, N, N, 2, 2, 2, &one, A, F, 2, A, F, 1, &one, A, F, 2));
    SAY(cublasGemmEx(h, N, N, 2, 2, 2, &one, A, F, 2, A, F, 1, &one, A, F, 2, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
    SAY(cublasGemmEx(h, N, N, 2, 2, 2, &one, A, F, 2, A, F, 2, &one, A, F, 2, CUBLAS_COMPUTE_16F, CUBLAS_GEMM_DEFAULT));
    SAY(cublasSgemmStridedBatched(h, N, N, 2, 2, 2, &one, A, 2, 4, A, 2, 4, &one, A, 1, 4, 2));
    SAY(cublasSgemmBatched(h, N, N, 2, 2, 2, &one, P, 2, P, 2, &one, P, 2, -1));
    SAY(cublasSgemv(h, T, 4, 2, &one, A, 2, A, 1, &one, A, 1));
    SAY(cublasSger(h, 2, 2, &one, A, 1, A, 0, A, 2));
    SAY(cublasSsyrk(h, lower, T, 2, 3, &one, A, 2, &one, A, 2));
    SAY(cublasStrsm(h, CUBLAS_SIDE_RIGHT, lower, N, CUBLAS_DIAG_UNIT, 2, 3, &one, A, 2, A, 2));
    SAY(cublasSgeam(h, T, N, 2, 2, &one, A, 2, &one, A + 4, 2, A, 2));
    SAY(cublasSgetrfBatched(h, 2, P, 1, nullptr, (int *)A, 2));
    SAY(cublasSetMatrix(2, 2, sizeof(float), host, 1, A, 2));
    SAY(cublasSetVector(4, sizeof(float), host, 1, nullptr, 1));

    cublasLtMatmulDesc_t product;
    cublasLtMatrixLayout_t wide;
    cublasLtMatmulDescCreate(&product, CUBLAS_COMPUTE_32F, F);
    cublasLtMatrixLayoutCreate(&wide, F, 2, 3, 2);
    SAY(cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_TRANSA, &T, 1));
    SAY(cublasLtMatmul((cublasLtHandle_t)h, product, &one, A, wide, A, wide, &one, A, wide, A, wide, nullptr, nullptr, 0, 0));
    cublasLtMatrixLayoutDestroy(wide);
    cublasLtMatmulDescDestroy(product);
    printf("the runtime's last error: %s\n", cudaGetErrorName(cudaGetLastError()));
    cublasDestroy(h);
    cudaFree(A);
    cudaFree(P);
}
