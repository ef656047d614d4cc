// Blocks meet at a counter, again and again, and read their neighbours' cells in between.
__device__ unsigned arrived;
__device__ int cells[4 * 32];
__device__ void meet(unsigned goal) {
  __syncthreads();
  if (threadIdx.x == 0) {
    __threadfence();
    atomicAdd(&arrived, 1);
    while (atomicAdd(&arrived, 0) < goal) {}
    __threadfence();
  }
  __syncthreads();
}
__global__ void rotate() {
  int i = blockIdx.x * 32 + threadIdx.x, value = i;
  for (int round = 0; round < 3; round++) {
    cells[i] = value;
    meet(8 * round + 4);
    value = cells[(i + 32) % 128];
    meet(8 * round + 8);
  }
  cells[i] = value;
}
int main() {
  int first;
  rotate<<<4, 32>>>();
  cudaMemcpyFromSymbol(&first, cells, sizeof first);
  return first != 96;
}
