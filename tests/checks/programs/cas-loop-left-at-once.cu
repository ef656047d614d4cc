__device__ int best;

__device__ void raise(int value) {
  int old = best; //! global-race warning
  while (old < value) {
    int assumed = old;
    old = atomicCAS(&best, assumed, value); //! global-race warning
    if (old == assumed) break;
  }
}

// No thread gets as far as the swap in the second call.
__global__ void contest() {
  raise(threadIdx.x + 1);
  raise(0);
}

int main() {
  contest<<<4, 64>>>();
  cudaDeviceSynchronize();
}
