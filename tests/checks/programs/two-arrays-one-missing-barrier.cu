__device__ int out[64];

__global__ void mix() {
  __shared__ int left[64], right[64];
  int t = threadIdx.x;
  left[t] = t; //! shared-race
  right[t] = 2 * t; //! shared-race
  int sum = left[63 - t]; //! shared-race
  out[t] = sum + right[63 - t]; //! shared-race
}

int main() {
  mix<<<1, 64>>>();
  return cudaDeviceSynchronize();
}
//! says Put `__syncthreads()` between lines 7 and 8
