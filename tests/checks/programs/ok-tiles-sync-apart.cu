// Tiles of eight lanes exchange values through shared memory, each with its own sync.
#include <cooperative_groups.h>
namespace cg = cooperative_groups;
__device__ int out[64];
__global__ void flip() {
  __shared__ int row[64];
  auto tile = cg::tiled_partition<8>(cg::this_thread_block());
  int value = threadIdx.x;
  for (int round = 0; round <= threadIdx.x / 8; round++) {
    row[threadIdx.x] = value;
    tile.sync();
    value = row[threadIdx.x ^ 7];
    tile.sync();
  }
  out[threadIdx.x] = value;
}
int main() {
  flip<<<1, 64>>>();
  return cudaDeviceSynchronize();
}
