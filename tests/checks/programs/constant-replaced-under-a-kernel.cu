__constant__ int factor;
__device__ int out[32];

__global__ void scale() { out[threadIdx.x] = factor; } //! global-race

int main() {
  cudaStream_t one, other;
  cudaStreamCreate(&one);
  cudaStreamCreate(&other);
  int next = 2;
  scale<<<1, 32, 0, one>>>();
  cudaMemcpyToSymbolAsync(factor, &next, sizeof next, 0, cudaMemcpyHostToDevice, other); //! global-race
  cudaDeviceSynchronize();
}
//! says Two streams race on `factor`
