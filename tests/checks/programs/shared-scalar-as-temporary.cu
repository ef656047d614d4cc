__device__ int out[64];

__global__ void scale() {
  __shared__ int twice;
  twice = 2 * threadIdx.x;  //! shared-race
  out[threadIdx.x] = twice; //! shared-race
}

int main() {
  scale<<<1, 64>>>();
  cudaDeviceSynchronize();
}
//! says There is only one `twice`
