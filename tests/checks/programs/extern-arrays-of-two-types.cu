// The keys overwrite the values, through a helper.
__device__ float out[64];
__device__ void put(int *keys, int key) { keys[threadIdx.x] = key; } //! shared-alias warning
__global__ void pair() {
  extern __shared__ float values[];
  extern __shared__ int keys[]; //! shared-alias warning
  values[threadIdx.x] = 0.5f * threadIdx.x;
  put(keys, 63 - threadIdx.x);
  __syncthreads();
  out[threadIdx.x] = values[keys[threadIdx.x]];
}
int main() {
  pair<<<1, 64, 64 * (sizeof(float) + sizeof(int))>>>();
  return cudaDeviceSynchronize();
}
//! says `values` and `keys` are the same memory
//! says int *keys = (int *)&values[n];
