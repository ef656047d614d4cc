// Adds the numbers from 1 to N: first by warp, then in all.
#include <cstdio>

#ifndef N
#define N 80
#endif

__device__ int ofWarp[32];
__device__ int total;

__global__ void sumByWarp() {
    int warp = threadIdx.x / warpSize;
    atomicAdd(&ofWarp[warp], threadIdx.x + 1);
}

__global__ void sumWarps(int threads) {
    int warps = threads / warpSize;
    for (int warp = 0; warp < warps; warp++) {
        total += ofWarp[warp];
    }
}

int main() {
    sumByWarp<<<1, N>>>();
    sumWarps<<<1, 1>>>(N);

    int result;
    cudaMemcpyFromSymbol(&result, total, sizeof result);
    printf("1 + ... + %d = %d\n", N, result);
}
