#include <cooperative_groups.h>

__global__ void relax() {
  if (blockIdx.x == 2) return;
  cooperative_groups::this_grid().sync(); //! divergent-barrier
}

int main() {
  cudaLaunchCooperativeKernel((void *)relax, 3, 32, nullptr);
  cudaDeviceSynchronize();
}
//! says Only 2 of 3 blocks reach this grid barrier
