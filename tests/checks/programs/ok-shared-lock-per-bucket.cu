// Each bucket of a block's table has a lock of its own, with block-scope fences.
__device__ int totals[2];
__global__ void fill() {
  __shared__ int locks[4], sums[4];
  if (threadIdx.x < 4) locks[threadIdx.x] = sums[threadIdx.x] = 0;
  __syncthreads();
  int bucket = threadIdx.x * 7 % 4;
  for (bool done = false; !done;) {
    if (atomicCAS(&locks[bucket], 0, 1) != 0) continue;
    __threadfence_block();
    sums[bucket] += 1;
    __threadfence_block();
    atomicExch(&locks[bucket], 0);
    done = true;
  }
  __syncthreads();
  if (threadIdx.x == 0) totals[blockIdx.x] = sums[0] + sums[1] + sums[2] + sums[3];
}
int main() {
  int got[2];
  fill<<<2, 96>>>();
  cudaMemcpyFromSymbol(got, totals, sizeof got);
  return got[0] != 96 || got[1] != 96;
}
