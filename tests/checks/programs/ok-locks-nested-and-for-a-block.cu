__device__ int locks[4], accounts[4], fees[4], table[64];

__global__ void transfer() {
  int from = threadIdx.x % 3, to = from + 1;
  while (atomicCAS(&locks[from], 0, 1) != 0) {}
  while (atomicCAS(&locks[to], 0, 1) != 0) {}
  // Nobody writes the fees, so they need no fence.
  int fee = fees[from];
  __threadfence();
  accounts[from] -= 1 + fee;
  accounts[to] += 1;
  __threadfence();
  atomicExch(&locks[to], 0);
  atomicExch(&locks[from], 0);
}

// Every thread runs its own fence, after the barrier.
__global__ void merge() {
  if (threadIdx.x == 0)
    while (atomicCAS(&locks[0], 0, 1) != 0) {}
  __syncthreads();
  __threadfence();
  table[threadIdx.x] += 1;
  __syncthreads();
  if (threadIdx.x == 0) {
    __threadfence();
    atomicExch(&locks[0], 0);
  }
}

__global__ void mergeByWarp() {
  int lane = threadIdx.x % 32;
  if (lane == 0) {
    while (atomicCAS(&locks[0], 0, 1) != 0) {}
    __threadfence();
  }
  __syncwarp();
  table[lane] += 1;
  __threadfence();
  __syncwarp();
  if (lane == 0) atomicExch(&locks[0], 0);
}

int main() {
  mergeByWarp<<<3, 64>>>();
  transfer<<<3, 40>>>();
  merge<<<3, 64>>>();
  return cudaDeviceSynchronize();
}
