// Every valid width, and a value from an absent lane that is never used.
__device__ int out[2][32];
__global__ void widths() {
  int sum = 0;
  for (int width = 1; width <= warpSize; width *= 2) sum += __shfl_sync(0xffffffff, (int)threadIdx.x, 0, width);
  out[0][threadIdx.x] = sum;
}
__global__ void guarded() {
  int value = threadIdx.x;
  for (int by = 16; by > 0; by /= 2) {
    int other = __shfl_down_sync(0xfffff, value, by);
    if (threadIdx.x + by < blockDim.x) value += other;
  }
  out[1][threadIdx.x] = value;
}
int main() {
  widths<<<1, 32>>>();
  guarded<<<1, 20>>>();
  return cudaDeviceSynchronize();
}
