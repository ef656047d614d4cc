__device__ int mutex, balance;

__global__ void deposit() {
  while (atomicCAS_block(&mutex, 0, 1) != 0) {} //! global-race
  __threadfence();
  balance += 5; //! global-race
  __threadfence();
  atomicExch_block(&mutex, 0); //! global-race
}

int main() {
  deposit<<<3, 1>>>();
  return cudaDeviceSynchronize();
}
//! says with atomics that do not end in `_block`
