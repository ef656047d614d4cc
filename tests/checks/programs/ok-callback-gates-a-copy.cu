// The stream is held until main has filled the buffer, however often main polls, and other streams go on meanwhile.
volatile int isOpen, isWaiting;
void gate(void *) {
    isWaiting = 1;
    while (!isOpen) {}
}
__global__ void twice(int *value) { *value *= 2; }
int main() {
    int *staged, *value, *other;
    cudaStream_t held, flowing;
    cudaStreamCreate(&held);
    cudaStreamCreate(&flowing);
    cudaMallocHost(&staged, sizeof(int));
    cudaMalloc(&value, sizeof(int));
    cudaMalloc(&other, sizeof(int));
    // This loads the kernel. Left to its first launch, the loading would wait for the gate.
    cudaFuncAttributes attributes;
    cudaFuncGetAttributes(&attributes, twice);
    cudaLaunchHostFunc(held, gate, nullptr);
    cudaMemcpyAsync(value, staged, sizeof(int), cudaMemcpyHostToDevice, held);
    twice<<<1, 1, 0, held>>>(value);
    cudaMemcpyAsync(staged, value, sizeof(int), cudaMemcpyDeviceToHost, held);
    while (!isWaiting) {}
    for (int poll = 0; poll < 4; poll++)
        if (cudaStreamQuery(held) != cudaErrorNotReady) return 1;
    cudaMemsetAsync(other, 0, sizeof(int), flowing);
    twice<<<1, 1, 0, flowing>>>(other);
    cudaStreamSynchronize(flowing);
    *staged = 21;
    isOpen = 1;
    cudaStreamSynchronize(held);
    int result = *staged;
    cudaFreeHost(staged);
    cudaFree(value);
    cudaFree(other);
    return result != 42;
}
