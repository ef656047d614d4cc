// The first copy replaces an element that the kernel reads last. The second replaces one that it never reads.
__constant__ float weights[4];
__device__ float blended[32];

__global__ void blend() {
  for (int i = 0; i < 3; i++) blended[threadIdx.x] += weights[i]; //! global-race
}

int main() {
  float weight = 2;
  cudaStream_t one, two;
  cudaStreamCreate(&one);
  cudaStreamCreate(&two);
  blend<<<1, 32, 0, one>>>();
  cudaMemcpyToSymbolAsync(weights, &weight, 4, 8, cudaMemcpyHostToDevice, two); //! global-race
  cudaMemcpyToSymbolAsync(weights, &weight, 4, 12, cudaMemcpyHostToDevice, two);
  return cudaDeviceSynchronize();
}
//! says `weights[2]`
