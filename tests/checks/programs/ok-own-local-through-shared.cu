// Each thread gets back the address that it stored itself, and atomics go through pointers that are kept in locals.
struct Counter { int *value; };
__device__ int total, out[64];
__device__ void bump(Counter counter) { atomicAdd(counter.value, 1); }
__global__ void keep(Counter counter) {
  __shared__ int *homes[64], blockTotal;
  int mine = threadIdx.x;
  homes[threadIdx.x] = &mine;
  if (threadIdx.x == 0) blockTotal = 0;
  __syncthreads();
  *homes[threadIdx.x] += 1;
  bump(counter), bump({&blockTotal});
  out[threadIdx.x] = mine;
}
int main() {
  Counter counter;
  cudaGetSymbolAddress((void **)&counter.value, total);
  keep<<<1, 64>>>(counter);
  return cudaDeviceSynchronize();
}
