// Thread 0 takes the lock for its block. The barrier after that is no fence.
__device__ int locks[2], table[64];

__global__ void merge() {
  if (threadIdx.x == 0)
    while (atomicAdd(&locks[1], 0) != 0 || atomicCAS(&locks[1], 0, 1) != 0) {}
  __syncthreads();
  if (threadIdx.x > 0) table[threadIdx.x] += blockIdx.x + 1; //! global-race
  __threadfence();
  __syncthreads();
  if (threadIdx.x == 0) atomicExch(&locks[1], 0);
}

int main() {
  merge<<<3, 64>>>();
  return cudaDeviceSynchronize();
}
//! says The lock `locks[1]` does not protect `table`
//! says right after the lock is taken on line 6.
