// Counts how often each face of a die came up.
#include <cstdio>

#ifndef N
#define N 600
#endif

__global__ void tally(const int *rolls, int *counts, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) counts[rolls[i]]++;
}

int main() {
    int host[N], result[6], *rolls, *counts;
    for (int i = 0; i < N; i++) host[i] = (i + i / 7) % 6;
    cudaMalloc(&rolls, sizeof host);
    cudaMalloc(&counts, sizeof result);
    cudaMemcpy(rolls, host, sizeof host, cudaMemcpyHostToDevice);
    cudaMemset(counts, 0, sizeof result);

    tally<<<(N + 127) / 128, 128>>>(rolls, counts, N);

    cudaMemcpy(result, counts, sizeof result, cudaMemcpyDeviceToHost);
    for (int face = 0; face < 6; face++)
        printf("%d: %d times\n", face + 1, result[face]);
    cudaFree(rolls);
    cudaFree(counts);
}
