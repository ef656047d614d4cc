// Threads leave the loop when their own value has settled.
#define STEP(x) do { (x) /= 2; __syncthreads(); } while (0)
__device__ int out[64];
__global__ void settle() {
  int value = threadIdx.x + 1;
  for (int round = 0; round < 8; round++) {
    if (value == 0) break;
    STEP(value); //! divergent-barrier warning
  }
  out[threadIdx.x] = value;
}
int main() {
  settle<<<1, 64>>>();
  cudaDeviceSynchronize();
}
//! says `value == 0`
//! says the macro `STEP`
