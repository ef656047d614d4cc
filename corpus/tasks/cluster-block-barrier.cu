// Only the block's own barrier lies between a write and another block's read.
#include <cooperative_groups.h>
#include <cstdio>
namespace cg = cooperative_groups;

__global__ void __cluster_dims__(2, 1, 1) gather(int* out) {
    __shared__ int part[32];
    cg::cluster_group cluster = cg::this_cluster();
    part[threadIdx.x] = 0;
    cluster.sync();
    part[threadIdx.x] = blockIdx.x + 1;
    __syncthreads();
    if (cluster.block_rank() == 0) out[threadIdx.x] = cluster.map_shared_rank(part, 1)[threadIdx.x];
    cluster.sync();
}

int main() {
    int *out, first;
    cudaMalloc(&out, 32 * sizeof(int));
    gather<<<2, 32>>>(out);
    cudaMemcpy(&first, out, sizeof first, cudaMemcpyDeviceToHost);
    printf("%d\n", first);
    cudaFree(out);
}
