// Reads and sets flags, limits and kernel attributes, and asks how many blocks stay resident.
#include <cuda.h>
#include <cuda_profiler_api.h>
#include <nvtx3/nvToolsExt.h>
#include <stdio.h>

__global__ void plain(int *out) { *out = 1; }
__global__ void __launch_bounds__(128) bounded(int *out) { *out = 2; }
template <int N> __global__ void staged(int *out)
{
    __shared__ int tile[N];
    tile[threadIdx.x] = threadIdx.x;
    __syncthreads();
    *out = tile[*out];
}

struct PerThread {
    __host__ __device__ size_t operator()(int threads) const { return threads * 100; }
};

static void describe(void (*kernel)(int *))
{
    cudaFuncAttributes a;
    cudaFuncGetAttributes(&a, kernel);
    printf("shared %zu, threads %d, dynamic %d, carveout %d, binary %d\n", a.sharedSizeBytes, a.maxThreadsPerBlock,
           a.maxDynamicSharedSizeBytes, a.preferredShmemCarveout, a.binaryVersion);
    int grid, block;
    cudaOccupancyMaxPotentialBlockSize(&grid, &block, kernel);
    printf("  best %d x %d", grid, block);
    cudaOccupancyMaxPotentialBlockSize(&grid, &block, kernel, 20000, 100);
    printf(", up to 100: %d x %d", grid, block);
    cudaOccupancyMaxPotentialBlockSizeVariableSMem(&grid, &block, kernel, PerThread());
    printf(", 100 bytes each: %d x %d\n ", grid, block);
    for (int threads : {1, 96, 256, 1000, 2000})
        for (int shared : {0, 7000, 40000, 60000}) {
            cudaOccupancyMaxActiveBlocksPerMultiprocessor(&block, kernel, threads, shared);
            printf(" %d", block);
        }
    printf("\n");
}

static void limit(cudaLimit which, size_t asked)
{
    size_t before, after;
    cudaDeviceGetLimit(&before, which);
    cudaDeviceSetLimit(which, asked);
    cudaDeviceGetLimit(&after, which);
    printf("limit %d: %zu, asked for %zu, got %zu\n", (int)which, before, asked, after);
}

int main()
{
    int version, least, greatest, device = -1, peer = -1;
    unsigned flags;
    cudaRuntimeGetVersion(&version);
    printf("versions %d %d %d\n", version, CUDART_VERSION, CUDA_VERSION);
    cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync | cudaDeviceMapHost);
    cudaGetDeviceFlags(&flags);
    cudaDeviceProp wanted = {};
    wanted.major = 1;
    cudaChooseDevice(&device, &wanted);
    cudaDeviceCanAccessPeer(&peer, 0, 0);
    cudaDeviceGetStreamPriorityRange(&least, &greatest);
    printf("flags %u, device %d, peer %d, priorities %d..%d\n", flags, device, peer, least, greatest);

    cudaProfilerStart();
    nvtxRangePushA("limits");
    limit(cudaLimitStackSize, 5000);
    limit(cudaLimitMallocHeapSize, 8000001);
    limit(cudaLimitPrintfFifoSize, 2000001);
    nvtxRangePop();
    cudaProfilerStop();

    cudaFuncCache cache;
    cudaDeviceSetCacheConfig(cudaFuncCachePreferShared);
    cudaDeviceGetCacheConfig(&cache);
    printf("cache %d, for a kernel %d\n", (int)cache, (int)cudaFuncSetCacheConfig(plain, cudaFuncCachePreferShared));

    describe(plain);
    describe(bounded);
    describe(staged<1000>);
    cudaFuncSetAttribute(plain, cudaFuncAttributeMaxDynamicSharedMemorySize, 100000);
    cudaFuncSetAttribute(plain, cudaFuncAttributePreferredSharedMemoryCarveout, cudaSharedmemCarveoutMaxShared);
    describe(plain);
    return 0;
}
