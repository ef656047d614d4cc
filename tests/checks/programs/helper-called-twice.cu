// The helper's barrier is fine. What is missing is one between its two calls.
__device__ int out[64];

__device__ int mirror(int *s, int value) {
  s[threadIdx.x] = value; //! shared-race
  __syncthreads();
  return s[63 - threadIdx.x]; //! shared-race
}

__global__ void twice() {
  __shared__ int s[64];
  int once = mirror(s, threadIdx.x);
  out[threadIdx.x] = mirror(s, once);
}

int main() {
  twice<<<1, 64>>>();
  return cudaDeviceSynchronize();
}
//! says Put `__syncthreads()` between lines 12 and 13
