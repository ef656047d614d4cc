// Passes numbers round a ring of threads, one place each round.
#include <cstdio>

#ifndef N
#define N 64
#endif

__global__ void pass(const int *in, int *out, int rounds) {
    __shared__ int ring[N];
    int t = threadIdx.x;
    int mine = in[t];
    for (int round = 0; round < rounds; round++) {
        ring[t] = mine;
        __syncthreads();
        mine = ring[(t + 1) % N];
    }
    out[t] = mine;
}

int main() {
    int host[N], *in, *out;
    for (int i = 0; i < N; i++) host[i] = i;
    cudaMalloc(&in, sizeof host);
    cudaMalloc(&out, sizeof host);
    cudaMemcpy(in, host, sizeof host, cudaMemcpyHostToDevice);

    pass<<<1, N>>>(in, out, 3);

    cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost);
    for (int i = 0; i < N; i++)
        printf("%d%c", host[i], i % 8 == 7 || i == N - 1 ? '\n' : ' ');
    cudaFree(in);
    cudaFree(out);
}
