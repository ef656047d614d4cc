// A block may leave before a barrier if all of it does.
__device__ int out[128];
__global__ void reverse(int blocks) {
  __shared__ int row[64];
  if (blockIdx.x >= blocks) return;
  row[threadIdx.x] = threadIdx.x;
  __syncthreads();
  if (threadIdx.x >= 40) return;
  out[blockIdx.x * 64 + threadIdx.x] = row[63 - threadIdx.x] + __popc(__ballot_sync(~0u, 1));
}
int main() {
  reverse<<<4, 64>>>(2);
  return cudaDeviceSynchronize();
}
