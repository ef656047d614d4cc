// Tiles that arrive through a barrier, a thread's own pipeline, a pipeline with roles, and cooperative groups.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cuda/barrier>
#include <cuda/pipeline>
#include <cstdio>
#include <initializer_list>
#pragma nv_diag_suppress static_var_with_dynamic_init
namespace cg = cooperative_groups;

constexpr int N = 64, BATCHES = 4;

__global__ void byBarrier(const int *in, int *out) {
    __shared__ alignas(16) int tile[N];
    __shared__ cuda::barrier<cuda::thread_scope_block> bar;
    auto block = cg::this_thread_block();
    if (threadIdx.x == 0) init(&bar, N);
    block.sync();
    for (int b = 0; b < BATCHES; b++) {
        cuda::memcpy_async(block, tile, in + b * N, cuda::aligned_size_t<16>(sizeof tile), bar);
        bar.arrive_and_wait();
        out[threadIdx.x] += tile[N - 1 - threadIdx.x];
        block.sync();
    }
}

__global__ void byThread(const int *in, int *out) {
    __shared__ int tile[2][N];
    cuda::pipeline<cuda::thread_scope_thread> pipe = cuda::make_pipeline();
    for (int b = 0, next = 0; b < BATCHES; b++) {
        for (; next < BATCHES && next < b + 2; next++) {
            pipe.producer_acquire();
            cuda::memcpy_async(&tile[next % 2][threadIdx.x], &in[next * N + threadIdx.x], sizeof(int), pipe);
            pipe.producer_commit();
        }
        pipe.consumer_wait();
        __syncthreads();
        out[threadIdx.x] += b * tile[b % 2][threadIdx.x ^ 33];
        __syncthreads();
        pipe.consumer_release();
    }
}

__global__ void byRoles(const int *in, int *out) {
    __shared__ int tile[2][N];
    __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
    const bool produces = threadIdx.x < 32;
    auto pipe = cuda::make_pipeline(cg::this_thread_block(), &state, produces ? cuda::pipeline_role::producer : cuda::pipeline_role::consumer);
    for (int b = 0; b < BATCHES; b++) {
        if (produces) {
            pipe.producer_acquire();
            cuda::memcpy_async(&tile[b % 2][2 * threadIdx.x], &in[b * N + 2 * threadIdx.x], 2 * sizeof(int), pipe);
            pipe.producer_commit();
        } else {
            pipe.consumer_wait();
            out[threadIdx.x] += 100 * tile[b % 2][threadIdx.x - 20];
            pipe.consumer_release();
        }
    }
}

__global__ void byGroup(const int *in, int *out) {
    __shared__ int first[N], second[N];
    auto block = cg::this_thread_block();
    cg::memcpy_async(block, first, in, sizeof first);
    cg::memcpy_async(block, second, 64, in + N, 64);
    cg::wait_prior<1>(block);
    out[threadIdx.x] += first[threadIdx.x ^ 40];
    cg::wait(block);
    out[threadIdx.x] += second[threadIdx.x ^ 41];
}

int main() {
    int h[N * BATCHES], *in, *out;
    for (int i = 0; i < N * BATCHES; i++) h[i] = i * 13 % 29;
    cudaMalloc(&in, sizeof h);
    cudaMalloc(&out, N * sizeof(int));
    cudaMemcpy(in, h, sizeof h, cudaMemcpyHostToDevice);
    for (auto kernel : {byBarrier, byThread, byRoles, byGroup}) {
        cudaMemset(out, 0, N * sizeof(int));
        kernel<<<1, N>>>(in, out);
        cudaMemcpy(h, out, N * sizeof(int), cudaMemcpyDeviceToHost);
        printf("%d %d %d %d\n", h[0], h[31], h[32], h[63]);
    }
    cudaFree(in);
    cudaFree(out);
}
