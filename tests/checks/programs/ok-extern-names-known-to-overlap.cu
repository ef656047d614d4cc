// Several names for the dynamic shared memory: at different offsets, in turn, and as two views of the same data.
__device__ float out[3][32];
__global__ void apart() {
  extern __shared__ float values[];
  extern __shared__ int keys[];
  values[threadIdx.x] = 1;
  keys[32 + threadIdx.x] = 2;
  out[0][threadIdx.x] = values[threadIdx.x] + keys[32 + threadIdx.x];
}
__global__ void inTurn() {
  extern __shared__ float values[];
  extern __shared__ int keys[];
  float sum = 0;
  for (int round = 0; round < 2; round++) {
    values[threadIdx.x] = 1;
    sum += values[threadIdx.x];
    keys[threadIdx.x] = 2;
    sum += keys[threadIdx.x];
  }
  out[1][threadIdx.x] = sum;
}
__global__ void twoViews() {
  extern __shared__ float4 wide[];
  extern __shared__ float narrow[];
  wide[threadIdx.x] = make_float4(1, 2, 3, 4);
  narrow[4 * threadIdx.x] += 1;
  narrow[4 * threadIdx.x + 1] *= 2;
  out[2][threadIdx.x] = wide[threadIdx.x].x + wide[threadIdx.x].y;
}
int main() {
  apart<<<1, 32, 256>>>();
  inTurn<<<1, 32, 128>>>();
  twoViews<<<1, 32, 512>>>();
  return cudaDeviceSynchronize();
}
