// Fills an array with square numbers.
#include <cstdio>

#ifndef N
#define N 100
#endif

__global__ void squares(int *out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = i * i;
}

int main() {
    int host[N] = {}, *out;
    cudaMalloc(&out, sizeof host);

    int blocks = (N + 63) / 64;
    squares<<<blocks, 64>>>(out, N);

    cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost);
    int sum = 0;
    for (int square : host) sum += square;
    printf("last %d, sum %d\n", host[N - 1], sum);
    cudaFree(out);
}
