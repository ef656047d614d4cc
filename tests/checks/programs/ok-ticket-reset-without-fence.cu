// No data is handed over, so no fence is needed: the last ticket comes after all the others.
__device__ unsigned tickets, launches;

__device__ bool isLast() { return atomicAdd(&tickets, 1) + 1 == gridDim.x * blockDim.x; }

__global__ void direct() {
  if (!isLast()) return;
  tickets = 0;
  launches++;
}

__global__ void throughShared() {
  __shared__ unsigned ticket;
  if (threadIdx.x == 0) ticket = atomicInc(&tickets, 1000);
  __syncthreads();
  if (threadIdx.x == 33 && ticket == gridDim.x - 1) tickets = 0;
}

__global__ void atLeast() {
  if (threadIdx.x == 0 && atomicAdd(&tickets, 1) >= gridDim.x - 1) tickets = 0;
}

int main() {
  atLeast<<<6, 40>>>();
  for (int i = 0; i < 2; i++) {
    direct<<<6, 40>>>();
    throughShared<<<6, 40>>>();
  };
  return cudaDeviceSynchronize();
}
