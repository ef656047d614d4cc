__device__ volatile int ready;
__device__ int head, tail, sum;

__global__ void post() {
  if (blockIdx.x == 0) {
    __threadfence();
    head = 1; //! global-race
    tail = 2; //! global-race
    ready = 1; //! global-race warning
  } else {
    while (!ready) {} //! global-race warning
    sum = head; //! global-race
    sum += tail; //! global-race
  }
}

int main() {
  post<<<2, 1>>>();
  return cudaDeviceSynchronize();
}
//! says The flag hands over only what was written before the fence
