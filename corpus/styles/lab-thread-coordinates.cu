// Prints coordinates from a three-dimensional launch, in any order.
#include <cstdio>

__device__ int globalId(uint3 thread, dim3 block) {
    int blockId = blockIdx.x + blockIdx.y * gridDim.x + gridDim.x * gridDim.y * blockIdx.z;
    return blockId * (block.x * block.y * block.z) + (thread.z * (block.x * block.y)) + (thread.y * block.x) + thread.x;
}

__global__ void whoami(void) {
    const uint3 me = threadIdx;
    auto [bx, by, bz] = blockIdx;
    printf("%04d | Block(%u %u %u) | Thread(%d %d %d) | warp %d in %s\n",
           globalId(threadIdx, blockDim), bx, by, bz, me.x, me.y, me.z, globalId(me, blockDim) / warpSize, __func__);
}

int main() {
    const int b_x = 2, b_y = 1, b_z = 2;
    dim3 blocks = {b_x, b_y, b_z}, threads(2, 3);
    threads.z++;
    whoami<<<blocks, threads>>>();
    cudaDeviceSynchronize();
}
