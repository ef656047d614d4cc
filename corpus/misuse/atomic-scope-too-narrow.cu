// All blocks count in one word, with the scope of a block.
#include <cuda/atomic>

__device__ int total;

__global__ void count() {
    cuda::atomic_ref<int, cuda::thread_scope_block> counter(total);
    counter.fetch_add(1, cuda::memory_order_relaxed);
}

int main() {
    count<<<4, 32>>>();
    cudaDeviceSynchronize();
}
