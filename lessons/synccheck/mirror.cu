// The first N lanes of a warp reverse N numbers, up to 32.
#include <cstdio>

#ifndef N
#define N 20
#endif

__global__ void mirror(const int *in, int *out, int n) {
    __shared__ int tile[32];
    int lane = threadIdx.x;
    unsigned mask = 0x0000ffff;
    if (lane < n) {
        tile[lane] = in[lane];
        __syncwarp(mask);
        out[lane] = tile[n - 1 - lane];
    }
}

int main() {
    int host[N], *in, *out;
    for (int i = 0; i < N; i++) host[i] = i + 1;
    cudaMalloc(&in, sizeof host);
    cudaMalloc(&out, sizeof host);
    cudaMemcpy(in, host, sizeof host, cudaMemcpyHostToDevice);

    mirror<<<1, 32>>>(in, out, N);

    cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost);
    for (int i = 0; i < N; i++)
        printf("%d%c", host[i], i % 8 == 7 || i == N - 1 ? '\n' : ' ');
    cudaFree(in);
    cudaFree(out);
}
