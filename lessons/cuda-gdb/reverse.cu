// Reverses an array, one thread for each element.
#include <cstdio>

#ifndef N
#define N 90
#endif

__global__ void reverse(const int *in, int *out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    int from = blockDim.x - 1 - threadIdx.x;
    if (i < n) {
        out[i] = in[from];
    }
}

int main() {
    int host[N], *in, *out;
    for (int i = 0; i < N; i++) host[i] = 100 + i;
    cudaMalloc(&in, sizeof host);
    cudaMalloc(&out, sizeof host);
    cudaMemcpy(in, host, sizeof host, cudaMemcpyHostToDevice);

    reverse<<<(N + 47) / 48, 48>>>(in, out, N);

    cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost);
    for (int i = 0; i < N; i++)
        printf("%d%c", host[i], i % 10 == 9 || i == N - 1 ? '\n' : ' ');
    cudaFree(in);
    cudaFree(out);
}
