// Two tiles of a matrix product, declared outside the kernel.
extern __shared__ float tileA[];
extern __shared__ float tileB[]; //! shared-alias warning
__device__ float out[64];
__global__ void multiply() {
  int x = threadIdx.x, y = threadIdx.y;
  tileA[8 * y + x] = x;
  tileB[8 * y + x] = y; //! shared-alias warning
  __syncthreads();
  float sum = 0;
  for (int k = 0; k < 8; k++) sum += tileA[8 * y + k] * tileB[8 * k + x];
  out[8 * y + x] = sum;
}
int main() {
  multiply<<<1, dim3(8, 8), 2 * 64 * sizeof(float)>>>();
  return cudaDeviceSynchronize();
}
