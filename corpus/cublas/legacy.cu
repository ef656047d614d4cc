/* The first cuBLAS interface, which has no handle. */
#include <stdio.h>
#include <cublas.h>

int main(void)
{
    float a[6] = {1, 2, 3, 4, 5, 6}, c[4], *A, *C;
    cublasStatus status = cublasInit();
    cublasAlloc(6, sizeof(float), (void **)&A);
    cublasAlloc(4, sizeof(float), (void **)&C);
    cublasSetMatrix(2, 3, sizeof(float), a, 2, A, 2);
    cublasSgemm('n', 'T', 2, 2, 3, 1.0f, A, 2, A, 2, 0.0f, C, 2);
    cublasSscal(2, 0.5f, C, 1);
    cublasSaxpy(4, 2.0f, A, 1, C, 1);
    cublasSgemv('t', 2, 2, 1.0f, A, 2, A + 4, 1, 1.0f, C, 1);
    cublasGetVector(4, sizeof(float), C, 1, c, 1);
    printf("%d %d: %g %g %g %g\n", status, cublasGetError(), c[0], c[1], c[2], c[3]);
    printf("%g %g %d\n", cublasSdot(6, A, 1, A, 1), cublasSasum(6, A, 1), cublasIsamax(6, A, 1));
    cublasFree(A);
    cublasFree(C);
    return cublasShutdown();
}
