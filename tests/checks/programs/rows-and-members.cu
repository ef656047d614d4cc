// Indexes that leave a row or a member, and stay inside the variable.
#include <cstdio>

struct Bin { int items[4]; int count; };

__global__ void halo(int *out, Bin *bins, int (*counts)[4]) {
  __shared__ int tile[5][4];
  int x = threadIdx.x, y = threadIdx.y;
  tile[y][x] = x;
  if (y == 0) tile[4][x] = 0;
  __syncthreads();
  out[4 * y + x] = tile[y][x + 1]; //! invalid-read
  if (x == 0) bins[y].items[y + 1] = 1; //! invalid-write
  atomicAdd(&counts[0][2 * x], 1); //! invalid-write
}

int main() {
  int *out, (*counts)[4];
  Bin *bins;
  cudaMalloc(&out, 64), cudaMalloc(&bins, 4 * sizeof(Bin)), cudaMalloc(&counts, 64);
  cudaMemset(counts, 0, 64);
  halo<<<1, dim3(4, 4)>>>(out, bins, counts);
  cudaFree(out), cudaFree(bins), cudaFree(counts);
  static float cube[3][2][4];
  for (long j = 0; j < 3; j++) cube[1][j][0] = 1; //! host-fault
  int grid[3][3] = {};
  for (int j = 0; j < 400; j++) printf("%d", grid[1][j % 3 - 1]); //! host-fault
}
//! says read `tile[y][x + 1]` with the index 4, but the row `tile[y]` has a length of 4
//! says `bins[y].items` has a length of 4
