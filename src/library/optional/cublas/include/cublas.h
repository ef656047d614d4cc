// The first interface of cuBLAS, with one hidden handle. Its functions overload those that take a handle.
#pragma once
#include <cublas_v2.h>

typedef cublasStatus_t cublasStatus;

namespace __ws {
inline cublasHandle_t &blas_handle() {
  static cublasHandle_t handle;
  return handle;
}

// A program may leave out cublasInit.
inline cublasHandle_t blas() {
  if (!blas_handle()) cublasCreate(&blas_handle());
  return blas_handle();
}

inline cublasStatus &blas_error() {
  static cublasStatus error;
  return error;
}

// Any other letter gives a value that the call rejects.
inline cublasOperation_t blas_operation(char letter) {
  letter |= 'a' - 'A';
  return letter == 'n' ? CUBLAS_OP_N : letter == 't' ? CUBLAS_OP_T : letter == 'c' ? CUBLAS_OP_C : CUBLAS_OP_CONJG;
}
}

inline cublasStatus cublasInit() { return __ws::blas() ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_NOT_INITIALIZED; }
inline cublasStatus cublasSetKernelStream(cudaStream_t stream) { return cublasSetStream(__ws::blas(), stream); }

inline cublasStatus cublasShutdown() {
  cublasStatus status = cublasDestroy(__ws::blas());
  __ws::blas_handle() = nullptr;
  return status;
}

inline cublasStatus cublasGetError() {
  cublasStatus status = __ws::blas_error();
  __ws::blas_error() = CUBLAS_STATUS_SUCCESS;
  return status;
}

inline cublasStatus cublasAlloc(int n, int elementSize, void **pointer) {
  if (n <= 0 || elementSize <= 0) return CUBLAS_STATUS_INVALID_VALUE;
  return cudaMalloc(pointer, (size_t)n * elementSize) ? CUBLAS_STATUS_ALLOC_FAILED : CUBLAS_STATUS_SUCCESS;
}

inline cublasStatus cublasFree(void *pointer) { return cudaFree(pointer) ? CUBLAS_STATUS_INTERNAL_ERROR : CUBLAS_STATUS_SUCCESS; }

#define __WS_OLD(name, parameters, ...) \
  inline void cublas##name parameters { __ws::blas_error() = cublas##name(__ws::blas(), __VA_ARGS__); }
#define __WS_OLD_RESULT(Result, name, parameters, ...) \
  inline Result cublas##name parameters { \
    Result result = 0; \
    __ws::blas_error() = cublas##name(__ws::blas(), __VA_ARGS__, &result); \
    return result; \
  }
#define __WS_OLD_TYPE(X, T) \
  __WS_OLD(X##axpy, (int n, T alpha, const T *x, int incx, T *y, int incy), n, &alpha, x, incx, y, incy) \
  __WS_OLD(X##scal, (int n, T alpha, T *x, int incx), n, &alpha, x, incx) \
  __WS_OLD(X##copy, (int n, const T *x, int incx, T *y, int incy), n, x, incx, y, incy) \
  __WS_OLD(X##swap, (int n, T *x, int incx, T *y, int incy), n, x, incx, y, incy) \
  __WS_OLD(X##gemv, (char trans, int m, int n, T alpha, const T *A, int lda, const T *x, int incx, T beta, T *y, int incy), \
           __ws::blas_operation(trans), m, n, &alpha, A, lda, x, incx, &beta, y, incy) \
  __WS_OLD(X##gemm, (char transa, char transb, int m, int n, int k, T alpha, const T *A, int lda, const T *B, int ldb, T beta, \
                     T *C, int ldc), \
           __ws::blas_operation(transa), __ws::blas_operation(transb), m, n, k, &alpha, A, lda, B, ldb, &beta, C, ldc)
#define __WS_OLD_REAL(X, small, T) \
  __WS_OLD_TYPE(X, T) \
  __WS_OLD(X##ger, (int m, int n, T alpha, const T *x, int incx, const T *y, int incy, T *A, int lda), m, n, &alpha, x, incx, y, \
           incy, A, lda) \
  __WS_OLD_RESULT(T, X##dot, (int n, const T *x, int incx, const T *y, int incy), n, x, incx, y, incy) \
  __WS_OLD_RESULT(T, X##asum, (int n, const T *x, int incx), n, x, incx) \
  __WS_OLD_RESULT(T, X##nrm2, (int n, const T *x, int incx), n, x, incx) \
  __WS_OLD_RESULT(int, I##small##amax, (int n, const T *x, int incx), n, x, incx) \
  __WS_OLD_RESULT(int, I##small##amin, (int n, const T *x, int incx), n, x, incx)
__WS_OLD_REAL(S, s, float)
__WS_OLD_REAL(D, d, double)
__WS_OLD_TYPE(C, cuComplex)
__WS_OLD_TYPE(Z, cuDoubleComplex)
