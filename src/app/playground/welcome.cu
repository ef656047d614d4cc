// Reverses 80 numbers with a block of 128 threads. It has a bug: press Run to see it.
#include <cstdio>

__global__ void reverse(int *data, int n) {
    __shared__ int tile[128];
    int t = threadIdx.x;
    tile[t] = 0;
    __syncthreads();
    if (t < n) {
        tile[t] = data[t];
        __syncthreads();
        data[t] = tile[n - 1 - t];
    }
}

int main() {
    const int n = 80;
    int host[n], *data;
    for (int i = 0; i < n; i++) host[i] = i;
    cudaMalloc(&data, sizeof host);
    cudaMemcpy(data, host, sizeof host, cudaMemcpyHostToDevice);
    reverse<<<1, 128>>>(data, n);
    cudaMemcpy(host, data, sizeof host, cudaMemcpyDeviceToHost);
    printf("%d %d %d ... %d\n", host[0], host[1], host[2], host[n - 1]);
    cudaFree(data);
}
