__global__ void settle() {
  __shared__ int changed;
  int x = threadIdx.x;
  do {
    if (threadIdx.x == 0) changed = 0; //! shared-race
    __syncthreads();
    if (x /= 2) atomicOr(&changed, 1);
    __syncthreads();
  } while (changed); //! shared-race
}

int main() {
  settle<<<1, 64>>>();
  cudaDeviceSynchronize();
}
//! says one thread is back on line 5 for the next round
//! says at the start of the loop's body, before line 5
