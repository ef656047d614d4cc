
// What orders child grids: a barrier before the launch, a block's stream, and tail launches. With the device's runtime calls.
#include <cstdio>

struct Scale { int factor, offset; };

template <class T> __global__ void scale(T* data, Scale by) {
    extern __shared__ int mirror[];
    mirror[threadIdx.x] = data[threadIdx.x];
    __syncthreads();
    data[threadIdx.x] = mirror[blockDim.x - 1 - threadIdx.x] * by.factor + by.offset;
}

__global__ void halve(int* data, int half) {
    data[threadIdx.x] += data[threadIdx.x + half];
    if (threadIdx.x == 0 && half > 1) halve<<<1, half / 2, 0, cudaStreamTailLaunch>>>(data, half / 2);
}

__global__ void mark(int* flags) { flags[blockIdx.x] = 7; }

__global__ void finish(const int* data, const int* flags, int* scratch) {
    printf("sum %d, flags %d %d, scratch %d %d\n", data[0], flags[0], flags[1], scratch[0], scratch[3]);
    cudaFree(scratch);
}

__device__ void transform(int* part) {
    scale<<<1, 64, 64 * sizeof(int)>>>(part, Scale{2, 0});
    scale<<<1, 64, 64 * sizeof(int)>>>(part, Scale{1, 1});
}

__global__ void parent(int* data, int* flags) {
    int* part = data + 64 * blockIdx.x;
    part[threadIdx.x] = threadIdx.x;
    __syncthreads();
    if (threadIdx.x != 0) return;
    transform(part);
    if (blockIdx.x != 0) return;
    int *scratch, device = -1;
    cudaMalloc(&scratch, 4 * sizeof(int));
    cudaMemsetAsync(scratch, 1, 4 * sizeof(int));
    cudaMemcpyAsync(scratch, part + 5, sizeof(int), cudaMemcpyDeviceToDevice);
    mark<<<2, 1, 0, cudaStreamFireAndForget>>>(flags);
    halve<<<1, 64, 0, cudaStreamTailLaunch>>>(data, 64);
    finish<<<1, 1, 0, cudaStreamTailLaunch>>>(data, flags, scratch);
    cudaGetDevice(&device);
    printf("device %d: %s\n", device, cudaGetErrorString(cudaGetLastError()));
}

int main() {
    int *data, *flags;
    cudaMalloc(&data, 128 * sizeof(int));
    cudaMalloc(&flags, 2 * sizeof(int));
    parent<<<2, 64>>>(data, flags);
    printf("%s\n", cudaGetErrorName(cudaDeviceSynchronize()));
    cudaFree(data);
    cudaFree(flags);
}
