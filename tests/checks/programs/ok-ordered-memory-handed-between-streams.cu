// Events order the allocation, the use and the free, each in a stream of its own. The rounds add up to 2 GiB.
__global__ void count(int *scratch, int *total) {
    scratch[0] = 1;
    *total += scratch[0];
}
int main() {
    int *total, result;
    cudaStream_t allocating, working, freeing;
    cudaEvent_t allocated, used;
    cudaStreamCreate(&allocating);
    cudaStreamCreate(&working);
    cudaStreamCreate(&freeing);
    cudaEventCreate(&allocated);
    cudaEventCreate(&used);
    cudaMallocAsync(&total, sizeof(int), 0);
    cudaMemset(total, 0, sizeof(int));
    for (int round = 0; round < 32; round++) {
        int *scratch;
        if (cudaMallocAsync(&scratch, 64 << 20, allocating) != cudaSuccess) return 1;
        cudaEventRecord(allocated, allocating);
        cudaStreamWaitEvent(working, allocated);
        count<<<1, 1, 0, working>>>(scratch, total);
        cudaEventRecord(used, working);
        cudaStreamWaitEvent(freeing, used);
        cudaFreeAsync(scratch, freeing);
    }
    cudaMemcpy(&result, total, sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(total);
    return result != 32;
}
