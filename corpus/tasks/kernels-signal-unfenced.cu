
// A kernel waits for a flag from another stream, but the producer sets the flag before its data is complete.
#include <cstdio>

__global__ void consumer(int* flag, const int* data, int* sum) {
    while (atomicAdd(flag, 0) == 0) {}
    __threadfence();
    atomicAdd(sum, data[threadIdx.x]);
}

__global__ void producer(int* flag, int* data) {
    data[threadIdx.x] = threadIdx.x;
    __threadfence();
    if (threadIdx.x == 0) atomicExch(flag, 1);
}

int main() {
    int *words, *data, sum;
    cudaStream_t one, two;
    cudaMalloc(&words, 2 * sizeof(int));
    cudaMalloc(&data, 64 * sizeof(int));
    cudaMemset(words, 0, 2 * sizeof(int));
    cudaMemset(data, 0, 64 * sizeof(int));
    cudaStreamCreate(&one);
    cudaStreamCreate(&two);
    consumer<<<1, 64, 0, one>>>(words, data, words + 1);
    producer<<<1, 64, 0, two>>>(words, data);
    cudaMemcpy(&sum, words + 1, sizeof sum, cudaMemcpyDeviceToHost);
    printf("%d\n", sum);
    cudaFree(words);
    cudaFree(data);
}
