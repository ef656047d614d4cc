// The default stream does not wait for a non-blocking one.
__global__ void fill(int *x) { x[threadIdx.x] = 1; } //! global-race
int main() {
  int *x, got[32];
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  cudaMalloc(&x, sizeof got);
  fill<<<1, 32, 0, stream>>>(x);
  cudaMemcpy(got, x, sizeof got, cudaMemcpyDeviceToHost); //! global-race
  cudaFree(x);
}
