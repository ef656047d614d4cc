// Two host threads have a stream each, but use one device buffer.
#include <cstdio>
#include <thread>

__global__ void fill(int* data, int value) {
    data[threadIdx.x] = value;
}

void work(int* device, int value) {
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    fill<<<1, 32, 0, stream>>>(device, value);
    cudaStreamSynchronize(stream);
    cudaStreamDestroy(stream);
}

int main() {
    int *device, first;
    cudaMalloc(&device, 32 * sizeof(int));
    std::thread one(work, device, 1), two(work, device, 2);
    one.join();
    two.join();
    cudaMemcpy(&first, device, sizeof first, cudaMemcpyDeviceToHost);
    printf("%d\n", first);
    cudaFree(device);
}
