// Level 1 with negative strides, complex numbers, rotations and the Ex forms.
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
    float two = 2, c = 0.5f, s = -2, r, *x = upload<float>(8, 3), *y = upload<float>(8, 5);
    int at = -1;
    show("axpy backwards", cublasSaxpy(h, 4, &two, x, -2, y, 1), y, 8);
    show("axpy of one number", cublasSaxpy(h, 4, &two, x, 0, y, -1), y, 8);
    show("copy backwards", cublasScopy(h, 3, x, 1, y, -2), y, 8);
    show("scal backwards", cublasSscal(h, 3, &two, y, -1), y, 8);
    show("rot", cublasSrot(h, 4, x, 1, y, 2, &c, &s), x, 8);
    show("AxpyEx", cublasAxpyEx(h, 8, &two, CUDA_R_32F, x, CUDA_R_32F, 1, y, CUDA_R_32F, 1, CUDA_R_32F), y, 8);
    show("ScalEx", cublasScalEx(h, 8, &c, CUDA_R_32F, y, CUDA_R_32F, 1, CUDA_R_32F), y, 8);
    cublasSdot(h, 4, x, -1, y, 2, &r), printf("dot %g\n", r);
    cublasDotEx(h, 8, x, CUDA_R_32F, 1, y, CUDA_R_32F, 1, &r, CUDA_R_32F, CUDA_R_32F), printf("DotEx %g\n", r);
    cublasNrm2Ex(h, 8, x, CUDA_R_32F, 1, &r, CUDA_R_32F, CUDA_R_32F), printf("Nrm2Ex %.3f\n", r);
    cublasSdot(h, 0, x, 1, y, 1, &r), printf("empty dot %g\n", r);
    r = 7, cublasSasum(h, 4, x, -1, &r), printf("asum backwards %g\n", r);
    r = 7, cublasSnrm2(h, 4, x, -1, &r), printf("nrm2 backwards %.3f\n", r);
    cublasIsamax(h, 4, x, -1, &at), printf("amax backwards %d\n", at);

    cuComplex factor = make_cuComplex(1, -2), sum, *u = upload<cuComplex>(4, 3), *v = upload<cuComplex>(4, 7);
    show("Caxpy", cublasCaxpy(h, 4, &factor, u, 1, v, 1), v, 4);
    show("Cscal", cublasCscal(h, 2, &factor, u, 2), u, 4);
    show("Csscal", cublasCsscal(h, 4, &c, u, 1), u, 4);
    cublasCdotu(h, 4, u, 1, v, 1, &sum), printf("dotu %g %g\n", sum.x, sum.y);
    cublasCdotc(h, 4, u, 1, v, 1, &sum), printf("dotc %g %g\n", sum.x, sum.y);
    cublasScasum(h, 4, v, 1, &r), printf("Scasum %g\n", r);
    cublasScnrm2(h, 4, v, 1, &r), printf("Scnrm2 %.3f\n", r);
    cublasIcamax(h, 4, v, 1, &at), printf("Icamax %d\n", at);
    cublasDestroy(h);
    for (void *each : owned) cudaFree(each);
}
