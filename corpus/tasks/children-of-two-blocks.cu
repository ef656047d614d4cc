
// Each block has its own default stream, so the children of two blocks run side by side.
#include <cstdio>

__global__ void child(int* data) {
    data[threadIdx.x] += 1;
}

__global__ void parent(int* data) { child<<<1, 32>>>(data); }

int main() {
    int *data, first;
    cudaMalloc(&data, 128 * sizeof(int));
    cudaMemset(data, 0, 128 * sizeof(int));
    parent<<<2, 1>>>(data);
    cudaMemcpy(&first, data, sizeof first, cudaMemcpyDeviceToHost);
    printf("%d\n", first);
    cudaFree(data);
}
