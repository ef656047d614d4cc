// Hands launches, streams, events and device calls one wrong argument at a time.
#include <stdio.h>

#define SHOW(...) show(#__VA_ARGS__, __VA_ARGS__)

__global__ void idle() {}
__global__ void __launch_bounds__(128) bounded() {}
__global__ void staged(int *out)
{
    __shared__ int tile[1000];
    tile[threadIdx.x] = threadIdx.x;
    __syncthreads();
    *out = tile[blockDim.x - 1];
}
__global__ void borrow() { free(malloc(16)); printf("borrowed\n"); }

static void show(const char *call, cudaError_t status)
{
    printf("%s: %s, last %d\n", call, cudaGetErrorName(status), (int)cudaGetLastError());
}

int main()
{
    int value;
    size_t size;
    float ms;
    idle<<<1, dim3(1, 1, 65)>>>();
    SHOW(cudaPeekAtLastError());
    idle<<<dim3(1, 65536), 1>>>();
    SHOW(cudaPeekAtLastError());
    idle<<<1, 0>>>();
    SHOW(cudaPeekAtLastError());
    bounded<<<1, 256>>>();
    SHOW(cudaPeekAtLastError());
    staged<<<1, 1, 46000>>>(NULL);
    SHOW(cudaPeekAtLastError());
    SHOW(cudaLaunchCooperativeKernel((void *)idle, 100000, 256, NULL, 0, 0));
    SHOW(cudaFuncSetAttribute(idle, cudaFuncAttributeMaxDynamicSharedMemorySize, 232449));
    SHOW(cudaFuncSetAttribute(idle, cudaFuncAttributePreferredSharedMemoryCarveout, 101));
    SHOW(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&value, idle, 0, 0));

    SHOW(cudaSetDevice(99));
    SHOW(cudaSetDeviceFlags(3));
    SHOW(cudaDeviceGetAttribute(&value, (cudaDeviceAttr)200, 0));
    SHOW(cudaGetDeviceCount(NULL));
    SHOW(cudaDeviceEnablePeerAccess(0, 0));
    SHOW(cudaDeviceDisablePeerAccess(0));
    SHOW(cudaDeviceGetLimit(&size, cudaLimitDevRuntimeSyncDepth));
    SHOW(cudaDeviceSetLimit(cudaLimitStackSize, 1 << 20));
    borrow<<<1, 1>>>();
    cudaDeviceSynchronize();
    SHOW(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 32 << 20));
    SHOW(cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 32 << 20));

    cudaStream_t stream;
    cudaEvent_t timed, fresh, untimed;
    cudaEventCreate(&timed);
    cudaEventCreate(&fresh);
    cudaEventCreateWithFlags(&untimed, cudaEventDisableTiming);
    SHOW(cudaStreamCreateWithFlags(&stream, 5));
    SHOW(cudaStreamDestroy(0));
    SHOW(cudaEventRecord(NULL));
    SHOW(cudaEventQuery(fresh));
    SHOW(cudaEventSynchronize(fresh));
    cudaEventRecord(timed);
    cudaEventRecord(untimed);
    cudaDeviceSynchronize();
    SHOW(cudaEventElapsedTime(&ms, timed, fresh));
    SHOW(cudaEventElapsedTime(&ms, timed, untimed));
    return 0;
}
