// Old C habits: declarations first, `register`, a CHECK block macro, and a host reference to compare with.
#include <cuda_runtime.h>
#include <stdio.h>
#include <stdbool.h>

#define CHECK(call)                                                    \
{                                                                      \
    const cudaError_t error = call;                                    \
    if (error != cudaSuccess)                                          \
    {                                                                  \
        fprintf(stderr, "Error: %s:%d, ", __FILE__, __LINE__);         \
        fprintf(stderr, "code: %d, reason: %s\n", error,               \
                cudaGetErrorString(error));                            \
        exit(-10*error);                                               \
    }                                                                  \
}

void initialData(float *ip, const int size)
{
    register int i;
    for(i = 0; i < size; i++) ip[i] = (float)( rand() & 0xFF ) / 10.0f;
    return;
}

void checkResult(float *hostRef, float *gpuRef, const int N)
{
    double epsilon = 1.0E-8;
    bool match = 1;
    for (int i = 0; i < N; i++)
        if (abs(hostRef[i] - gpuRef[i]) > epsilon) { match = 0; break; }
    printf(match ? "Arrays match.\n\n" : "Arrays do not match!\n\n");
}

__global__ void sumMatrix2D(float *A, float *B, float *C, int nx, int ny)
{
    unsigned int ix = threadIdx.x + blockIdx.x * blockDim.x;
    unsigned int iy = threadIdx.y + blockIdx.y * blockDim.y;
    if (ix < nx && iy < ny) C[iy * nx + ix] = A[iy * nx + ix] + B[iy * nx + ix];
}

main(int argc, char **argv)
{
    int nx = 1 << 6, ny = 50, nxy = nx * ny, nBytes = nxy * sizeof(float), i;
    float *h[4], *d[3];
    time_t t;
    struct cudaDeviceProp deviceProp;
    CHECK(cudaGetDeviceProperties(&deviceProp, 0));
    printf("Compute capability %d.%d, warp size %d\n", deviceProp.major, deviceProp.minor, deviceProp.warpSize);
    srand((unsigned) time(&t));
    for (i = 0; i < 4; i++) memset(h[i] = (float *)malloc(nBytes), 0, nBytes);
    for (i = 0; i < 3; i++) CHECK(cudaMalloc((float**)&d[i], nBytes));
    for (i = 0; i < 2; i++) {
        initialData(h[i], nxy);
        CHECK(cudaMemcpy(d[i], h[i], nBytes, cudaMemcpyHostToDevice));
    }
    for (i = 0; i < nxy; i++) h[2][i] = h[0][i] + h[1][i];
    dim3 block (32, 16);
    dim3 grid  ((nx + block.x - 1) / block.x, (ny + block.y - 1) / block.y);
    sumMatrix2D<<<grid, block>>>(d[0], d[1], d[2], nx, ny);
    printf("sumMatrix2D <<<(%d,%d), (%d,%d)>>>\n", grid.x, grid.y, block.x, block.y);
    CHECK(cudaMemcpy(h[3], d[2], nBytes, cudaMemcpyDeviceToHost));
    checkResult(h[2], h[3], nxy);
    for (i = 3; i--;) CHECK(cudaFree(d[i]));
    for (i = 4; i--;) free(h[i]);
    CHECK(cudaDeviceReset());
    return EXIT_SUCCESS;
}
