// The counter is there, but the block with the highest index takes itself for the last to finish.
__device__ unsigned finished;

__global__ void total(int *parts, int *sum) {
  parts[blockIdx.x] = blockIdx.x + 1; //! global-race
  __threadfence();
  atomicAdd(&finished, 1);
  if (blockIdx.x == gridDim.x - 1) {
    int all = 0;
    for (int i = 0; i < gridDim.x; i++) all += parts[i]; //! global-race
    *sum = all;
  }
}

int main() {
  int *parts;
  cudaMalloc(&parts, 5 * sizeof(int));
  cudaMemset(parts, 0, 5 * sizeof(int));
  total<<<4, 1>>>(parts, parts + 4);
  cudaFree(parts);
}
//! says Let the result of the atomic on line 7 decide whether line 10 runs
