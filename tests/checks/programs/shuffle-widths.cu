#include <cstdio>
__global__ void groups(int size) {
  int lane = threadIdx.x;
  int leader = __shfl_sync(0xffffffff, lane, 0, size); //! bad-warp-mask
  int next = __shfl_down_sync(0xffffffff, lane, 1, 24); //! bad-warp-mask
  int other = __shfl_xor_sync(0xffffffff, lane, 1, 2 * blockDim.x); //! bad-warp-mask warning
  if (lane % 5 == 2) printf("%d %d %d\n", leader, next, other);
}
int main() {
  groups<<<1, 32>>>(6);
  return cudaDeviceSynchronize();
}
//! says A shuffle cannot have a width of 6
