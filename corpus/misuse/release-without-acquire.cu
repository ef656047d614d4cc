// The flag is released, but read with a relaxed load and no fence.
#include <cuda/atomic>

__device__ cuda::atomic<int, cuda::thread_scope_device> ready{0};
__device__ int message, received;

__global__ void post() {
    if (blockIdx.x == 0) {
        message = 42;
        ready.store(1, cuda::memory_order_release);
    } else {
        while (ready.load(cuda::memory_order_relaxed) == 0) {}
        received = message;
    }
}

int main() {
    post<<<2, 1>>>();
    cudaDeviceSynchronize();
}
