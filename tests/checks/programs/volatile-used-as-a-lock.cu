__device__ volatile int busy, turn;
__device__ int total, rounds;

__global__ void add() {
  while (busy) {} //! global-race
  busy = 1; //! global-race
  __threadfence();
  total += blockIdx.x;
  __threadfence();
  busy = 0; //! global-race
}

// Here each block waits for a value of its own, so only one can go on.
__global__ void addInTurn() {
  while (turn != blockIdx.x) {} //! global-race warning
  rounds++;
  __threadfence();
  turn = blockIdx.x + 1; //! global-race warning
}

int main() {
  add<<<2, 1>>>();
  addInTurn<<<4, 1>>>();
  cudaDeviceSynchronize();
}
//! says Two threads can both find it free
