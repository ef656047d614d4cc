__global__ void count() {
  __shared__ int total;
  total = 0;            //! shared-race
  atomicAdd(&total, 1); //! shared-race
}

int main() {
  count<<<1, 64>>>();
  cudaDeviceSynchronize();
}
//! says Put `__syncthreads()` between lines 3 and 4
