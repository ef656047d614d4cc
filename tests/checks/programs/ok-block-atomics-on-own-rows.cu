// Each block has a row of its own in global memory, so block scope is enough.
__device__ int rows[4][8], total;

__global__ void count() {
  atomicAdd_block(&rows[blockIdx.x][threadIdx.x % 8], 1);
  __syncthreads();
  if (threadIdx.x < 8) atomicAdd(&total, rows[blockIdx.x][threadIdx.x]);
}

int main() {
  count<<<4, 96>>>();
  count<<<2, 96>>>();
  return cudaDeviceSynchronize();
}
