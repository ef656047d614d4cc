__device__ int sums[64];

__global__ void rotate() {
  __shared__ int s[64];
  for (int round = 0; round < 3; round++) {
    s[threadIdx.x] = round + threadIdx.x; //! shared-race
    sums[threadIdx.x] += s[63 - threadIdx.x]; //! shared-race
  }
}

int main() {
  rotate<<<1, 64>>>();
  return cudaDeviceSynchronize();
}
//! says put another at the end of that loop's body
