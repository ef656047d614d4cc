// The consumer is in another stream than the producer.
__device__ int made[64], used[64];
__global__ void produce() { made[threadIdx.x] = threadIdx.x; } //! global-race
__global__ void consume() { used[threadIdx.x] = made[threadIdx.x]; } //! global-race
int main() {
  cudaStream_t a, b;
  cudaStreamCreate(&a);
  cudaStreamCreate(&b);
  produce<<<1, 64, 0, a>>>();
  consume<<<1, 64, 0, b>>>();
  cudaDeviceSynchronize();
}
//! says thread 0 of block 0 of `produce` writes
