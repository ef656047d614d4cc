#include <cooperative_groups.h>

__global__ void relax() { cooperative_groups::this_grid().sync(); } //! api-error

int main() {
  relax<<<2, 32>>>(); //! api-error
  cudaDeviceSynchronize();
}
//! says is not cooperative
