// A barrier straight after line 10 would be inside the condition.
__device__ int total;

__global__ void sums() {
  __shared__ int s[64];
  for (int round = 0; round < 3; round++) {
    s[threadIdx.x] = round + threadIdx.x; //! shared-race
    __syncthreads();
    if (threadIdx.x == 0) {
      for (int i = 0; i < 64; i++) total += s[i]; //! shared-race
    }
  }
}

int main() {
  sums<<<1, 64>>>();
  return cudaDeviceSynchronize();
}
//! says at the end of the body of the loop on line 6
