__device__ float out[64];
__device__ void stage(float *tile) { tile[threadIdx.x] = 1; }                   //! shared-race
__device__ float mirrored(const float *tile) { return tile[63 - threadIdx.x]; } //! shared-race

// The barrier belongs between the calls, and not between the lines that race.
__global__ void flip() {
  __shared__ float tile[64];
  stage(tile);
  out[threadIdx.x] = mirrored(tile);
}

int main() {
  flip<<<1, 64>>>();
  cudaDeviceSynchronize();
}
//! says between lines 8 and 9
