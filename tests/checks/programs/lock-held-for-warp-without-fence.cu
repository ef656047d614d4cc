__device__ int mutex, table[32];

__global__ void merge() {
  int lane = threadIdx.x % 32;
  if (lane == 0)
    while (atomicCAS(&mutex, 0, 1) != 0) {}
  __syncwarp();
  if (lane > 0) table[lane] += 1; //! global-race
  __threadfence();
  __syncwarp();
  if (lane == 0) atomicExch(&mutex, 0);
}

int main() {
  merge<<<2, 64>>>();
  return cudaDeviceSynchronize();
}
//! says Call `__threadfence()` right after the lock is taken on line 6.
