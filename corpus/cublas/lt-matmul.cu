// cuBLASLt: descriptors, a heuristic, row-major and batched layouts, and epilogues.
#include <cublasLt.h>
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

cublasLtHandle_t h;

void multiply(const char *what, cublasOperation_t op, cublasLtEpilogue_t epilogue, cublasLtOrder_t order, int batch) {
    const int m = 4, n = 2, k = 3;
    float alpha = 0.25f, beta = 1, *A = upload<float>(32, 5), *B = upload<float>(32, 7), *C = upload<float>(32, 2);
    float *D = upload<float>(32, 1), *bias = upload<float>(m, 4);
    cublasLtMatmulDesc_t desc;
    cublasLtMatmulDescCreate(&desc, CUBLAS_COMPUTE_32F, CUDA_R_32F);
    cublasLtMatmulDescSetAttribute(desc, CUBLASLT_MATMUL_DESC_TRANSA, &op, sizeof op);
    cublasLtMatmulDescSetAttribute(desc, CUBLASLT_MATMUL_DESC_EPILOGUE, &epilogue, sizeof epilogue);
    if (epilogue & CUBLASLT_EPILOGUE_BIAS) cublasLtMatmulDescSetAttribute(desc, CUBLASLT_MATMUL_DESC_BIAS_POINTER, &bias, sizeof bias);
    cublasLtMatrixLayout_t a, b, c;
    cublasLtMatrixLayoutCreate(&a, CUDA_R_32F, op == CUBLAS_OP_N ? m : k, op == CUBLAS_OP_N ? k : m, 4);
    cublasLtMatrixLayoutCreate(&b, CUDA_R_32F, k, n, 4);
    cublasLtMatrixLayoutCreate(&c, CUDA_R_32F, m, n, order == CUBLASLT_ORDER_ROW ? n : m);
    for (cublasLtMatrixLayout_t layout : {a, b, c}) {
        int64_t stride = layout == c ? m * n : 16;
        cublasLtMatrixLayoutSetAttribute(layout, CUBLASLT_MATRIX_LAYOUT_ORDER, &order, sizeof order);
        cublasLtMatrixLayoutSetAttribute(layout, CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, &batch, sizeof batch);
        cublasLtMatrixLayoutSetAttribute(layout, CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, &stride, sizeof stride);
    }
    cublasLtMatmulPreference_t preference;
    size_t room = 0, written = 0;
    cublasLtMatmulPreferenceCreate(&preference);
    cublasLtMatmulPreferenceSetAttribute(preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &room, sizeof room);
    cublasLtMatmulHeuristicResult_t best = {};
    int found = 0;
    uint64_t rows = 0;
    cublasLtMatmulAlgoGetHeuristic(h, desc, a, b, c, c, preference, 1, &best, &found);
    cublasLtMatrixLayoutGetAttribute(a, CUBLASLT_MATRIX_LAYOUT_ROWS, &rows, sizeof rows, &written);
    printf("found %d, %d rows in %d bytes; ", found, (int)rows, (int)written);
    show(what, cublasLtMatmul(h, desc, &alpha, A, a, B, b, &beta, C, c, D, c, &best.algo, nullptr, 0, 0), D, m * n * batch);
    cublasLtMatmulPreferenceDestroy(preference);
    for (cublasLtMatrixLayout_t layout : {a, b, c}) cublasLtMatrixLayoutDestroy(layout);
    cublasLtMatmulDescDestroy(desc);
}

int main() {
    cublasLtCreate(&h);
    multiply("plain", CUBLAS_OP_N, CUBLASLT_EPILOGUE_DEFAULT, CUBLASLT_ORDER_COL, 1);
    multiply("row-major batch", CUBLAS_OP_T, CUBLASLT_EPILOGUE_DEFAULT, CUBLASLT_ORDER_ROW, 2);
    multiply("bias", CUBLAS_OP_T, CUBLASLT_EPILOGUE_BIAS, CUBLASLT_ORDER_COL, 1);
    multiply("ReLU", CUBLAS_OP_N, CUBLASLT_EPILOGUE_RELU_BIAS, CUBLASLT_ORDER_COL, 1);
    multiply("GELU", CUBLAS_OP_N, CUBLASLT_EPILOGUE_GELU, CUBLASLT_ORDER_COL, 1);
    cublasLtDestroy(h);
    for (void *each : owned) cudaFree(each);
}
