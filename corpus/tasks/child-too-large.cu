

// A child grid with too many threads is refused, and the launching thread gets the error.
#include <cstdio>

__global__ void child(int* data) { data[0] = 1; }

__global__ void parent(int* data) {
    child<<<1, 2048>>>(data);
    printf("%s", cudaGetErrorName(cudaPeekAtLastError()));
    printf(" %d", cudaGetLastError());
    printf(" %d\n", cudaGetLastError());
    cudaStream_t stream;
    printf("%d\n", cudaStreamCreateWithFlags(&stream, cudaStreamDefault));
}

int main() {
    int *data, first;
    cudaMalloc(&data, 128 * sizeof(int));
    cudaMemset(data, 0, 128 * sizeof(int));
    parent<<<1, 1>>>(data);
    cudaMemcpy(&first, data, sizeof first, cudaMemcpyDeviceToHost);
    printf("%d\n", first);
    cudaFree(data);
}
