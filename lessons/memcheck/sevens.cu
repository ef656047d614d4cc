// Counts the multiples of 7 from 1 to N.
#include <cstdio>

#ifndef N
#define N 5000
#endif
#ifndef THREADS
#define THREADS 2048
#endif

__device__ int found;

__global__ void countSevens(int n) {
    int number = blockIdx.x * blockDim.x + threadIdx.x + 1;
    if (number <= n && number % 7 == 0) atomicAdd(&found, 1);
}

int main() {
    int blocks = (N + THREADS - 1) / THREADS;
    countSevens<<<blocks, THREADS>>>(N);

    int result;
    cudaMemcpyFromSymbol(&result, found, sizeof result);
    printf("%d multiples of 7\n", result);
}
