// Lane 9 reads at a line of its own, after all the others, and then leaves.
__device__ int seen[32];
__device__ void note(int *value) { seen[threadIdx.x] = *value; } //! shared-race

__global__ void relay() {
  __shared__ int value;
  if (threadIdx.x == 0) value = 1;
  __syncwarp();
  if (threadIdx.x != 9) note(&value);
  if (threadIdx.x == 9) {
    note(&value);
    return;
  }
  __syncwarp();
  if (threadIdx.x == 0) value = 2; //! shared-race
}

int main() {
  relay<<<1, 32>>>();
  return cudaDeviceSynchronize();
}
//! says Let every lane pass the `__syncwarp()` on line 14 before it returns
