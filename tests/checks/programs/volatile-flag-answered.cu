// Flags that are polled in a function, set by their reader in turn, or tested only once are still flags.
__device__ volatile int turn, ready;
__device__ int baton, letter, copy;

__device__ int whoseTurn() { return turn; } //! global-race warning

__global__ void relay() {
  for (bool mine = false; !mine;)
    if (whoseTurn() == blockIdx.x) mine = true;
  baton++;
  __threadfence();
  turn = blockIdx.x + 1; //! global-race warning
}

__global__ void peek() {
  if (blockIdx.x == 0) {
    letter = 7;
    __threadfence();
    ready = 1; //! global-race warning
  } else if (ready) { //! global-race warning
    copy = letter;
  }
}

int main() {
  relay<<<3, 1>>>();
  peek<<<2, 1>>>();
  return cudaDeviceSynchronize();
}
//! says handed over safely
