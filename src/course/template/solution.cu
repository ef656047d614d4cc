#include <cstdio>

// Check tries other sizes, as nvcc -DN=... would.
#ifndef N
#define N 64
#endif

__global__ void reverse(int *data) {
    __shared__ int tile[N];
    int t = threadIdx.x;
    tile[t] = data[t];
    __syncthreads();
    data[t] = tile[N - 1 - t];
}

int main() {
    int values[N], *data;
    for (int i = 0; i < N; i++) values[i] = i + 1;
    cudaMalloc(&data, sizeof values);
    cudaMemcpy(data, values, sizeof values, cudaMemcpyHostToDevice);
    reverse<<<1, N>>>(data);
    cudaMemcpy(values, data, sizeof values, cudaMemcpyDeviceToHost);
    cudaFree(data);

    int checksum = 0;
    for (int i = 0; i < N; i++) checksum += i * values[i];
    printf("first %d, last %d, checksum %d\n", values[0], values[N - 1], checksum);
}
