// Finds the gap between each number and the one before it.
#include <cstdio>

#ifndef N
#define N 64
#endif

__global__ void gaps(const int *in, int *out) {
    __shared__ int tile[N];
    int t = threadIdx.x;
    tile[t] = in[t];
    int before = t > 0 ? tile[t - 1] : 0;
    out[t] = tile[t] - before;
}

int main() {
    int host[N], *in, *out;
    for (int i = 0; i < N; i++) host[i] = (i + 1) * (i + 1);
    cudaMalloc(&in, sizeof host);
    cudaMalloc(&out, sizeof host);
    cudaMemcpy(in, host, sizeof host, cudaMemcpyHostToDevice);

    gaps<<<1, N>>>(in, out);

    cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost);
    for (int i = 0; i < N; i++)
        printf("%d%c", host[i], i % 8 == 7 || i == N - 1 ? '\n' : ' ');
    cudaFree(in);
    cudaFree(out);
}
