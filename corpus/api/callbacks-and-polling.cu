// Launches through the API, polls for the end of slow work, and has host functions run within a stream.
#include <stdio.h>

struct Range {
    short first;
    double step;
};

__global__ void fill(double *out, Range range, char sign) { out[threadIdx.x] = sign * (range.first + range.step * threadIdx.x); }
__global__ void dawdle()
{
    for (int i = 0; i < 200; i++) __nanosleep(1000000);
}
__global__ void speak(int round) { printf("  device %d\n", round); }

static void CUDART_CB report(void *data) { printf("  host function sees %g\n", ((double *)data)[3]); }
static void CUDART_CB finish(cudaStream_t, cudaError_t status, void *data) { printf("  %s: %d\n", (char *)data, status); }

int main()
{
    double *values, *pinned;
    cudaMalloc(&values, 4 * sizeof(double));
    cudaMallocHost(&pinned, 4 * sizeof(double));
    cudaStream_t stream = cudaStreamPerThread;

    Range range = {7, 0.25};
    char sign = -1;
    void *args[] = {&values, &range, &sign};
    cudaLaunchKernel((void *)fill, dim3(1), dim3(4), args, 0, stream);
    cudaMemcpyAsync(pinned, values, 4 * sizeof(double), cudaMemcpyDeviceToHost, stream);
    cudaLaunchHostFunc(stream, report, pinned);

    cudaLaunchConfig_t config = {};
    config.gridDim = 1;
    config.blockDim = 4;
    config.stream = stream;
    cudaLaunchKernelEx(&config, fill, values, range, 2);
    cudaMemcpyAsync(pinned, values, 4 * sizeof(double), cudaMemcpyDeviceToHost, stream);
    cudaLaunchHostFunc(stream, report, pinned);
    cudaStreamAddCallback(stream, finish, (void *)"callback", 0);
    cudaStreamSynchronize(stream);

    cudaEvent_t start, stop;
    cudaEventCreate(&start);
    cudaEventCreate(&stop, cudaEventBlockingSync);
    float ms = -1;
    cudaEventRecord(start);
    dawdle<<<1, 1>>>();
    cudaEventRecordWithFlags(stop);
    printf("too early: %s", cudaGetErrorName(cudaEventElapsedTime(&ms, start, stop)));
    printf(", %s, %g ms", cudaGetErrorName(cudaStreamQuery(0)), ms);
    printf(", last error %d\n", cudaGetLastError());
    while (cudaEventQuery(stop) == cudaErrorNotReady) {}
    cudaEventElapsedTime(&ms, start, stop);
    printf("later: %s, took time %d\n", cudaGetErrorName(cudaStreamQuery(0)), ms > 0);

    speak<<<1, 1>>>(1);
    cudaMemset(values, 0, 8);
    printf("after cudaMemset\n");
    cudaMemcpy(values, &range.step, 8, cudaMemcpyHostToDevice);
    printf("after cudaMemcpy\n");
    speak<<<1, 1>>>(2);
    cudaFree(NULL);
    printf("after freeing nothing\n");
    cudaFree(values);
    printf("after cudaFree\n");
    cudaFreeHost(pinned);
    speak<<<1, 1>>>(3);
    cudaDeviceReset();
    printf("after cudaDeviceReset\n");
    return 0;
}
