// The exchange reaches into the next tile.
#include <cooperative_groups.h>
namespace cg = cooperative_groups;
__device__ int out[32];
__global__ void shift() {
  __shared__ int row[32];
  auto tile = cg::tiled_partition<8>(cg::this_thread_block());
  row[threadIdx.x] = threadIdx.x; //! shared-race
  tile.sync();
  out[threadIdx.x] = row[(threadIdx.x + 1) % 32]; //! shared-race
}
int main() {
  shift<<<1, 32>>>();
  cudaDeviceSynchronize();
}
//! says Put `__syncwarp()` between lines 8 and 10
