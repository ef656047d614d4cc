/** 1,088 threads each read all of one page, which is more than racecheck keeps. The last to take a ticket runs `then`. */
export const manyReaders = (then: string) => `__device__ int table[1024], sums[1088];
__device__ unsigned tickets;
__global__ void sum() {
  int t = blockIdx.x * blockDim.x + threadIdx.x, total = 0;
  for (int i = 0; i < 1024; i++) total += table[(i + t) % 1024];
  sums[t] = total;
  __threadfence();
  if (atomicAdd(&tickets, 1) == 1087) { ${then} }
}
__global__ void clear() { table[threadIdx.x] = 0; }
int main() {
  sum<<<34, 32>>>();
  clear<<<1, 1024>>>();
  return cudaDeviceSynchronize();
}`;
