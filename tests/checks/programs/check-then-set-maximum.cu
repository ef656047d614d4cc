__device__ int best;

__global__ void keepBest() {
  int score = blockIdx.x * blockDim.x + threadIdx.x + 1;
  if (score > best) //! global-race
    best = score;   //! global-race
}

int main() {
  keepBest<<<2, 64>>>();
  cudaDeviceSynchronize();
}
//! says one update is lost
//! says `atomicMax`
