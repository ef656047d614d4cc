// Adds up N numbers by halving. N is a power of two.
#include <cstdio>

#ifndef N
#define N 128
#endif

__global__ void sum(const int *in, int *out) {
    __shared__ int tile[N];
    int t = threadIdx.x;
    tile[t] = in[t];
    __syncthreads();
    for (int half = N / 2; half > t; half /= 2) {
        tile[t] += tile[t + half];
        __syncthreads();
    }
    if (t == 0) *out = tile[0];
}

int main() {
    int host[N], result, *in, *out;
    for (int i = 0; i < N; i++) host[i] = i + 1;
    cudaMalloc(&in, sizeof host);
    cudaMalloc(&out, sizeof result);
    cudaMemcpy(in, host, sizeof host, cudaMemcpyHostToDevice);

    sum<<<1, N>>>(in, out);

    cudaMemcpy(&result, out, sizeof result, cudaMemcpyDeviceToHost);
    printf("sum %d\n", result);
    cudaFree(in);
    cudaFree(out);
}
