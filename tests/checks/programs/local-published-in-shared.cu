// One warp: every lane finds the address, and reaches its own variable through it.
#include <cstdio>
__global__ void broadcast() {
  __shared__ int *first;
  int mine = 10 + threadIdx.x;
  if (threadIdx.x == 0) first = &mine;
  __syncthreads();
  int seen = *first; //! invalid-read
  if (threadIdx.x == 5) printf("%d\n", seen);
  __syncthreads();
}
int main() {
  broadcast<<<1, 32>>>();
  return cudaDeviceSynchronize();
}
//! says Share the value and not its address
