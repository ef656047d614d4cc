
// Launches whose clusters do not fit the grid, the kernel or the hardware.
#include <cstdio>

__global__ void __cluster_dims__(2, 1, 1) pairs() {}
__global__ void anySize() {}

void launch(void (*kernel)(), unsigned grid, unsigned cluster) {
    cudaLaunchAttribute attribute;
    attribute.id = cudaLaunchAttributeClusterDimension;
    attribute.val.clusterDim = {cluster, 1, 1};
    cudaLaunchConfig_t config = {grid, 32, 0, 0, &attribute, 1};
    printf("%u in %u: %s\n", cluster, grid, cudaGetErrorName(cudaLaunchKernelEx(&config, kernel)));
}

int main() {
    pairs<<<3, 32>>>();
    printf("%s\n", cudaGetErrorName(cudaGetLastError()));
    launch(anySize, 6, 4);
    launch(anySize, 6, 3);
    launch(pairs, 8, 4);
    launch(pairs, 8, 2);
    launch(anySize, 16, 16);
    cudaFuncSetAttribute(anySize, cudaFuncAttributeNonPortableClusterSizeAllowed, 1);
    launch(anySize, 16, 16);
    cudaDeviceSynchronize();
}
