// Launches through cudaLaunchKernel, and a cooperative launch with a grid-wide barrier.
#include <cooperative_groups.h>
#include <cstdio>
using namespace cooperative_groups;

struct Params { int n; short step; double scale; };

__global__ void fill(double *v, const __grid_constant__ Params p) {
  auto block = this_thread_block();
  int i = block.group_index().x * block.group_dim().x + block.thread_index().x;
  if (i < p.n) v[i] = i * p.step * p.scale;
}

__device__ double sum(thread_group g, double *scratch, double mine) {
  for (int i = g.size() / 2, lane = g.thread_rank(); i > 0; i /= 2) {
    scratch[lane] = mine;
    g.sync();
    if (lane < i) mine += scratch[lane + i];
    g.sync();
  }
  return mine;
}

__global__ void mirrorAndSum(double *v, double *totals) {
  __shared__ double scratch[32];
  grid_group grid = this_grid();
  double other = v[grid.size() - 1 - grid.thread_rank()];
  grid.sync();
  v[grid.thread_rank()] = other;
  double total = sum(this_thread_block(), scratch, other);
  if (threadIdx.x == 0) totals[blockIdx.x] = total;
}

int main() {
  double *v, host[99];
  cudaMalloc(&v, sizeof host);
  double *totals = v + 96;
  Params p{96, 3, 0.5};
  void *args[] = {&v, &p};
  cudaLaunchKernel((void *)fill, dim3(3), dim3(32), args, 0, NULL);
  args[1] = (void *)&totals;
  cudaLaunchCooperativeKernel((void *)mirrorAndSum, 3, 32, args);
  cudaMemcpy(host, v, sizeof host, cudaMemcpyDeviceToHost);
  printf("%g %g | %g %g %g\n", host[0], host[95], host[96], host[97], host[98]);
  cudaFree(v);
}
