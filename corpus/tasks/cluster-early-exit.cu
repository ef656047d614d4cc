
// Block 1 may end while block 0 still reads its shared memory.
#include <cooperative_groups.h>
#include <cstdio>
namespace cg = cooperative_groups;

__global__ void __cluster_dims__(2, 1, 1) gather(int* out) {
    __shared__ int part[32];
    cg::cluster_group cluster = cg::this_cluster();
    part[threadIdx.x] = blockIdx.x + 1;
    cluster.sync();
    if (cluster.block_rank() == 0) out[threadIdx.x] = cluster.map_shared_rank(part, 1)[threadIdx.x];
}

int main() {
    int *out, first;
    cudaMalloc(&out, 32 * sizeof(int));
    gather<<<2, 32>>>(out);
    cudaMemcpy(&first, out, sizeof first, cudaMemcpyDeviceToHost);
    printf("%d\n", first);
    cudaFree(out);
}
