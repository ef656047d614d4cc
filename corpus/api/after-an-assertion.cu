// Shows which calls fail once a kernel has, and that reading the last error clears it all the same.
#include <assert.h>
#include <stdio.h>

#define SHOW(...) printf("%s: %d\n", #__VA_ARGS__, (int)(__VA_ARGS__))

__global__ void insist(int wanted)
{
    printf("about to check\n");
    assert(threadIdx.x == wanted);
}

int main()
{
    int *data, *more, value = 0;
    cudaEvent_t event;
    cudaMalloc(&data, 4);
    cudaEventCreate(&event);
    insist<<<1, 1>>>(5);
    SHOW(cudaGetLastError());
    SHOW(cudaDeviceSynchronize());
    SHOW(cudaGetLastError());
    SHOW(cudaGetLastError());
    SHOW(cudaGetDevice(&value));
    SHOW(cudaSetDevice(0));
    SHOW(cudaMalloc(&more, 4));
    SHOW(cudaMemcpy(data, &value, 4, cudaMemcpyHostToDevice));
    SHOW(cudaEventRecord(event));
    insist<<<1, 1>>>(0);
    SHOW(cudaGetLastError());
    SHOW(cudaFree(data));
    SHOW(cudaDeviceSynchronize());
    return 0;
}
