// Adds to each number the next one in its block, or else 0.
#include <cstdio>

#ifndef N
#define N 100
#endif

__global__ void pairs(const int *in, int *out, int n) {
    __shared__ int tile[64];
    int t = threadIdx.x;
    int i = blockIdx.x * 64 + t;
    if (i >= n) return;
    tile[t] = in[i];
    __syncthreads();
    out[i] = tile[t] + (t < 63 ? tile[t + 1] : 0);
}

int main() {
    int host[N], *in, *out;
    for (int i = 0; i < N; i++) host[i] = i;
    cudaMalloc(&in, sizeof host);
    cudaMalloc(&out, sizeof host);
    cudaMemcpy(in, host, sizeof host, cudaMemcpyHostToDevice);

    pairs<<<(N + 63) / 64, 64>>>(in, out, N);

    cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost);
    for (int i = 0; i < N; i++)
        printf("%d%c", host[i], i % 8 == 7 || i == N - 1 ? '\n' : ' ');
    cudaFree(in);
    cudaFree(out);
}
