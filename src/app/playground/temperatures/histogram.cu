#include "histogram.cuh"

__global__ void countValues(const float *values, int n, int *counts) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    int bin = min(max((int)(values[i] / BIN_WIDTH), 0), BINS - 1);
    atomicAdd(&counts[bin], 1);
}

void histogram(const float *values, int n, int *counts) {
    float *deviceValues;
    int *deviceCounts;
    cudaMalloc(&deviceValues, n * sizeof(float));
    cudaMalloc(&deviceCounts, BINS * sizeof(int));
    cudaMemcpy(deviceValues, values, n * sizeof(float), cudaMemcpyHostToDevice);
    cudaMemset(deviceCounts, 0, BINS * sizeof(int));

    countValues<<<(n + 31) / 32, 32>>>(deviceValues, n, deviceCounts);

    cudaMemcpy(counts, deviceCounts, BINS * sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(deviceValues);
    cudaFree(deviceCounts);
}
