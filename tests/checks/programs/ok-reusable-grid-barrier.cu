__device__ unsigned arrived, generation;
__device__ int ring[128];

__device__ void meet() {
  __syncthreads();
  if (threadIdx.x == 0) {
    unsigned mine = atomicAdd(&generation, 0);
    __threadfence();
    if (atomicAdd(&arrived, 1) == gridDim.x - 1) {
      arrived = 0;
      __threadfence();
      atomicAdd(&generation, 1);
    }
    while (atomicAdd(&generation, 0) == mine) {}
  }
  __syncthreads();
}

__global__ void rotate() {
  int i = blockIdx.x * 32 + threadIdx.x;
  for (int round = 0; round < 3; round++) {
    int next = ring[(i + 32) % 128];
    meet();
    ring[i] = next + 1;
    meet();
  }
}

int main() {
  rotate<<<4, 32>>>();
  return cudaDeviceSynchronize();
}
