// The last block to take a ticket comes after all the others' atomics, so it may read and reset the counter.
__device__ unsigned tickets;

__global__ void total(float *partial, float *result) {
  __shared__ bool isLast;
  if (threadIdx.x == 0) {
    partial[blockIdx.x] = blockIdx.x;
    __threadfence();
    isLast = atomicAdd(&tickets, 1) == gridDim.x - 1;
  }
  __syncthreads();
  if (isLast && threadIdx.x == 33) {
    float sum = 0;
    for (unsigned b = 0; b < tickets; b++) sum += partial[b];
    *result = sum;
    tickets = 0;
  }
}

int main() {
  float *partial, *result, sum;
  cudaMalloc(&partial, 8 * sizeof(float));
  cudaMalloc(&result, sizeof(float));
  for (int round = 0; round < 2; round++) total<<<8, 64>>>(partial, result);
  cudaMemcpy(&sum, result, sizeof sum, cudaMemcpyDeviceToHost);
  cudaFree(partial);
  cudaFree(result);
  return sum != 28;
}
