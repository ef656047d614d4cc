// A minimum over a warp that is only partly there.
__device__ int lowest;
__global__ void minimum() {
  int value = 100 + threadIdx.x;
  for (int by = 16; by > 0; by /= 2) value = min(value, __shfl_down_sync(0xffffffff, value, by)); //! bad-warp-mask warning
  if (threadIdx.x == 0) lowest = value;
}
int main() {
  minimum<<<1, 20>>>();
  return cudaDeviceSynchronize();
}
