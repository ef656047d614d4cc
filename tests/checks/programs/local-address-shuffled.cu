__device__ int out[32];
__global__ void borrow() {
  int table[2] = {(int)threadIdx.x, 1};
  int *first = (int *)__shfl_sync(0xffffffff, (unsigned long long)table, 0);
  out[threadIdx.x] = first[0]; //! invalid-read
}
int main() {
  borrow<<<1, 32>>>();
  return cudaDeviceSynchronize();
}
