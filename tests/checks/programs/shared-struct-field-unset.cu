// A whole record is read although one field never got a value.
struct Best { float value; int index; };
__device__ int out[32];
__global__ void pick() {
  __shared__ Best best[32];
  best[threadIdx.x].value = 1;
  __syncthreads();
  Best first = best[0]; //! uninit-shared
  out[threadIdx.x] = first.index;
}
int main() {
  pick<<<1, 32>>>();
  cudaDeviceSynchronize();
}
//! says `best[0].index`
