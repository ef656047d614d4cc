// A cooperative launch may use the whole grid as one group.
#include <cooperative_groups.h>
__global__ void reverse(int *cells) {
  auto grid = cooperative_groups::this_grid();
  int i = grid.thread_rank();
  cells[i] = i;
  grid.sync();
  int mirrored = cells[grid.size() - 1 - i];
  grid.sync();
  cells[i] = mirrored;
}
int main() {
  int *cells, first;
  cudaMalloc(&cells, 192 * sizeof(int));
  void *args[] = {&cells};
  cudaLaunchCooperativeKernel((void *)reverse, 3, 64, args);
  cudaMemcpy(&first, cells, sizeof first, cudaMemcpyDeviceToHost);
  cudaFree(cells);
  return first != 191;
}
