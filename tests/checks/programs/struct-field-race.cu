// Threads store whole records while their neighbours read one field.
struct Body { float x, y, mass; };
__device__ float out[64];
__global__ void pull() {
  __shared__ Body bodies[64];
  bodies[threadIdx.x] = Body{1, 2, 3}; //! shared-race
  out[threadIdx.x] = bodies[63 - threadIdx.x].mass; //! shared-race
}
int main() {
  pull<<<1, 64>>>();
  cudaDeviceSynchronize();
}
//! says .mass`
