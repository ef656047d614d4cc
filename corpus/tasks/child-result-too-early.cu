
// The parent reads its child's result straight after the launch, as if the launch waited.
#include <cstdio>

__global__ void child(int* data) {
    data[1] = 42;
}

__global__ void parent(int* data) {
    child<<<1, 1>>>(data);
    __syncthreads();
    data[0] = data[1];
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
