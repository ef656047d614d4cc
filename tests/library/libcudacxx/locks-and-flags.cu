// A lock, a semaphore, a latch and a flag of one byte, each with the weakest memory orders that are right.
#include <cuda/atomic>
#include <cuda/latch>
#include <cuda/semaphore>
#include <cstdio>
#include <new>
#pragma nv_diag_suppress static_var_with_dynamic_init

__device__ cuda::atomic<int, cuda::thread_scope_device> lock{0};
__device__ cuda::binary_semaphore<cuda::thread_scope_device> turn{1};
using Latch = cuda::latch<cuda::thread_scope_device>;
__device__ cuda::atomic<bool, cuda::thread_scope_device> ready{false};
__device__ int locked, guarded, message, received;
__device__ float largest;

__global__ void prepare(Latch *finished) { new (finished) Latch(4); }

__global__ void work(Latch *finished) {
    __shared__ int visits;
    if (threadIdx.x == 0) visits = 0;
    __syncthreads();
    cuda::atomic_ref<int, cuda::thread_scope_block>(visits).fetch_add(1, cuda::memory_order_relaxed);
    cuda::atomic_ref<float, cuda::thread_scope_device>(largest).fetch_max(threadIdx.x * 0.5f + blockIdx.x, cuda::memory_order_relaxed);
    __syncthreads();
    if (threadIdx.x != 0) return;
    while (lock.exchange(1, cuda::memory_order_acquire)) {}
    locked += visits;
    lock.store(0, cuda::memory_order_release);
    turn.acquire();
    guarded += blockIdx.x;
    turn.release();
    if (blockIdx.x == 3) {
        message = 42;
        cuda::atomic_thread_fence(cuda::memory_order_release, cuda::thread_scope_device);
        ready.store(true, cuda::memory_order_relaxed);
    } else if (blockIdx.x == 1) {
        while (!ready.load(cuda::memory_order_relaxed)) {}
        cuda::atomic_thread_fence(cuda::memory_order_acquire, cuda::thread_scope_device);
        received = message;
    }
    finished->arrive_and_wait();
    if (blockIdx.x == 0) printf("%d %d %d %g\n", locked, guarded, received, largest);
}

int main() {
    Latch *finished;
    cudaMalloc(&finished, sizeof(Latch));
    prepare<<<1, 1>>>(finished);
    work<<<4, 40>>>(finished);
    cudaDeviceSynchronize();
    cudaFree(finished);
}
