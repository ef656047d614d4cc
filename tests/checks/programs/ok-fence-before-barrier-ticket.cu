// Every thread fences its own write, and one thread draws the block's ticket after a barrier.
__device__ unsigned tickets;
__global__ void gather(int *cells, int *total) {
  __shared__ bool last;
  cells[blockIdx.x * blockDim.x + threadIdx.x] = 1;
  __threadfence();
  __syncthreads();
  if (threadIdx.x == 0) last = atomicAdd(&tickets, 1) == gridDim.x - 1;
  __syncthreads();
  if (!last) return;
  int sum = 0;
  for (int i = threadIdx.x; i < gridDim.x * blockDim.x; i += blockDim.x) sum += cells[i];
  atomicAdd(total, sum);
}
int main() {
  int *cells, *total, sum;
  cudaMalloc(&cells, 50 * 96 * sizeof(int));
  cudaMalloc(&total, sizeof(int));
  cudaMemset(total, 0, sizeof(int));
  gather<<<50, 96>>>(cells, total);
  cudaMemcpy(&sum, total, sizeof sum, cudaMemcpyDeviceToHost);
  cudaFree(cells);
  cudaFree(total);
  return sum != 50 * 96;
}
