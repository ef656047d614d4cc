// A histogram whose bins are spread over the shared memory of a cluster, and the places in a cluster of 2 by 2 blocks.
#include <cooperative_groups.h>
#include <cstdio>
namespace cg = cooperative_groups;

constexpr int BINS_PER_BLOCK = 4, CLUSTER = 4;

__global__ void histogram(int* bins, int n) {
    extern __shared__ int own[];
    cg::cluster_group cluster = cg::this_cluster();
    if (threadIdx.x < BINS_PER_BLOCK) own[threadIdx.x] = 0;
    cluster.sync();
    for (int i = cg::this_grid().thread_rank(); i < n; i += gridDim.x * blockDim.x) {
        int bin = i * i % (BINS_PER_BLOCK * cluster.dim_blocks().x - 3);
        atomicAdd(cluster.map_shared_rank(own, bin / BINS_PER_BLOCK) + bin % BINS_PER_BLOCK, 1);
    }
    cg::sync(cluster);
    if (threadIdx.x < BINS_PER_BLOCK) atomicAdd(&bins[cluster.block_rank() * BINS_PER_BLOCK + threadIdx.x], own[threadIdx.x]);
}

template <int Side> __global__ void __cluster_dims__(Side, Side) places(int* out, int* exchanged) {
    __shared__ int value;
    auto cluster = cg::this_cluster();
    int block = blockIdx.y * gridDim.x + blockIdx.x;
    if (threadIdx.x == 0) value = block, exchanged[block] = 10 * block;
    cluster.sync();
    int* last = cluster.map_shared_rank(&value, cluster.num_blocks() - 1);
    if (threadIdx.x == 33) out[block] = exchanged[*last] * 10000 + cluster.query_shared_rank(last) * 1000 + cluster.thread_rank();
    cluster.sync();
}

int main() {
    int *bins, *exchanged, host[16];
    cudaMalloc(&bins, sizeof host);
    cudaMalloc(&exchanged, sizeof host);
    cudaMemset(bins, 0, sizeof host);
    cudaLaunchAttribute attribute[1];
    attribute[0].id = cudaLaunchAttributeClusterDimension;
    attribute[0].val.clusterDim = {CLUSTER, 1, 1};
    cudaLaunchConfig_t config = {0};
    config.gridDim = 8;
    config.blockDim = 64;
    config.dynamicSmemBytes = BINS_PER_BLOCK * sizeof(int);
    config.attrs = attribute;
    config.numAttrs = 1;
    cudaLaunchKernelEx(&config, histogram, bins, 2000);
    cudaMemcpy(host, bins, sizeof host, cudaMemcpyDeviceToHost);
    for (int count : host) printf("%d ", count);
    places<2><<<dim3(4, 2), 64>>>(bins, exchanged);
    cudaMemcpy(host, bins, sizeof host, cudaMemcpyDeviceToHost);
    for (int i = 0; i < 8; i++) printf("\n%d", host[i]);
    printf("\n");
    cudaFree(bins);
    cudaFree(exchanged);
}
