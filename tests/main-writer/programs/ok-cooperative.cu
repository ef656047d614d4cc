#include <cooperative_groups.h>
namespace cg = cooperative_groups;
__global__ void shift(int *a, int *b) { cg::grid_group g = cg::this_grid(); a[g.thread_rank()] = 1; g.sync(); b[g.thread_rank()] = a[(g.thread_rank() + 1) % g.size()]; }
