// One thread, then five, over arrays of exactly that size.
#include <cstdio>

__device__ int single[1]{42};
__device__ int five[5]{10, 11, 12, 13, 14};

__global__ void showSingle() {
    int id = threadIdx.x;
    printf("thread %d: mask 0x%08x, value %d\n",
           id, __activemask(), single[id]);
}

__global__ void showFive() {
    int id = threadIdx.x;
    printf("thread %d: mask 0x%08x, value %d\n",
           id, __activemask(), five[id]);
}

int main() {
    showSingle<<<1, 1>>>();
    cudaDeviceSynchronize();
    showFive<<<1, 5>>>();
    cudaDeviceSynchronize();
}
