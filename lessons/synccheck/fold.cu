// Adds the two halves of an array, and gives both the sums.
#include <cstdio>

#ifndef N
#define N 64
#endif

__global__ void fold(const int *in, int *out) {
    __shared__ int sums[N / 2];
    int t = threadIdx.x;
    if (t < N / 2) {
        sums[t] = in[t] + in[t + N / 2];
        __syncthreads();
    }
    out[t] = sums[t % (N / 2)];
}

int main() {
    int host[N], *in, *out;
    for (int i = 0; i < N; i++) host[i] = i;
    cudaMalloc(&in, sizeof host);
    cudaMalloc(&out, sizeof host);
    cudaMemcpy(in, host, sizeof host, cudaMemcpyHostToDevice);

    fold<<<1, N>>>(in, out);

    cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost);
    for (int i = 0; i < N; i++)
        printf("%d%c", host[i], i % 8 == 7 || i == N - 1 ? '\n' : ' ');
    cudaFree(in);
    cudaFree(out);
}
