
// Thread 0 launches the child while the other threads may still be writing its input.
#include <cstdio>

__global__ void child(int* data) {
    data[threadIdx.x] += 1;
}

__global__ void parent(int* data) {
    data[threadIdx.x] = threadIdx.x;
    if (threadIdx.x == 0) child<<<1, 128>>>(data);
}

int main() {
    int *data, first;
    cudaMalloc(&data, 128 * sizeof(int));
    cudaMemset(data, 0, 128 * sizeof(int));
    parent<<<1, 128>>>(data);
    cudaMemcpy(&first, data, sizeof first, cudaMemcpyDeviceToHost);
    printf("%d\n", first);
    cudaFree(data);
}
