// A blocking stream waits for a copy from pageable memory, and the host waits for one from pinned memory.
__global__ void add(int *value) { *value += 1; }
int main() {
    int pageable = 1, *pinned, *first, *second;
    cudaStream_t blocking, nonBlocking;
    cudaStreamCreate(&blocking);
    cudaStreamCreateWithFlags(&nonBlocking, cudaStreamNonBlocking);
    cudaMallocHost(&pinned, 2 * sizeof(int));
    cudaMalloc(&first, sizeof(int));
    cudaMalloc(&second, sizeof(int));
    pinned[0] = 10;
    cudaMemcpy(second, pinned, sizeof(int), cudaMemcpyHostToDevice);
    add<<<1, 1, 0, nonBlocking>>>(second);
    cudaMemcpy(first, &pageable, sizeof(int), cudaMemcpyHostToDevice);
    pageable = 0;
    add<<<1, 1, 0, blocking>>>(first);
    cudaMemcpy(&pageable, first, sizeof(int), cudaMemcpyDeviceToHost);
    cudaMemcpyAsync(pinned, second, sizeof(int), cudaMemcpyDeviceToHost, nonBlocking);
    cudaMemcpyAsync(pinned + 1, pinned, sizeof(int), cudaMemcpyDefault, nonBlocking);
    int sum = pageable + pinned[1];
    cudaFreeHost(pinned);
    cudaFree(first);
    cudaFree(second);
    return sum != 13;
}
