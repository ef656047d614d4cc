__device__ int total;
__device__ void add(int *sum, int value) { atomicAdd(sum, value); } //! invalid-write
__global__ void count() {
  int bins[4] = {};
  add(&bins[threadIdx.x % 4], 1);
  if (threadIdx.x == 0) total = bins[0];
}
int main() {
  count<<<1, 32>>>();
  return cudaDeviceSynchronize();
}
//! says `bins` is a local variable
