
// A recursive quicksort whose halves are sorted by child grids in streams of their own.
#include <cstdio>

__global__ void quicksort(int* data, int left, int right) {
    int pivot = data[(left + right) / 2], i = left, j = right;
    while (i <= j) {
        while (data[i] < pivot) i++;
        while (data[j] > pivot) j--;
        if (i <= j) {
            int held = data[i];
            data[i++] = data[j];
            data[j--] = held;
        }
    }
    for (int half = 0; half < 2; half++) {
        int from = half ? i : left, to = half ? right : j;
        if (from >= to) continue;
        cudaStream_t stream;
        cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
        quicksort<<<1, 1, 0, stream>>>(data, from, to);
        cudaStreamDestroy(stream);
    }
}

int main() {
    const int N = 100;
    int values[N], *device;
    for (int i = 0; i < N; i++) values[i] = i * 37 % 101;
    cudaMalloc(&device, sizeof values);
    cudaMemcpy(device, values, sizeof values, cudaMemcpyHostToDevice);
    cudaDeviceSetLimit(cudaLimitDevRuntimePendingLaunchCount, 4096);
    quicksort<<<1, 1>>>(device, 0, N - 1);
    cudaMemcpy(values, device, sizeof values, cudaMemcpyDeviceToHost);
    for (int i = 0; i < N; i += 9) printf("%d ", values[i]);
    printf("\n");
    cudaFree(device);
}
