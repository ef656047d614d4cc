// The halves of a block work on their numbers, then swap them.
#include <cstdio>

#ifndef N
#define N 64
#endif

__global__ void swapHalves(const int *in, int *out) {
    __shared__ int tile[N];
    int t = threadIdx.x;
    if (t < N / 2) {
        tile[t] = 2 * in[t];
        __syncthreads();
        out[t] = tile[t + N / 2];
    } else {
        tile[t] = -in[t];
        __syncthreads();
        out[t] = tile[t - N / 2];
    }
}

int main() {
    int host[N], *in, *out;
    for (int i = 0; i < N; i++) host[i] = i;
    cudaMalloc(&in, sizeof host);
    cudaMalloc(&out, sizeof host);
    cudaMemcpy(in, host, sizeof host, cudaMemcpyHostToDevice);

    swapHalves<<<1, N>>>(in, out);

    cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost);
    for (int i = 0; i < N; i++)
        printf("%d%c", host[i], i % 8 == 7 || i == N - 1 ? '\n' : ' ');
    cudaFree(in);
    cudaFree(out);
}
