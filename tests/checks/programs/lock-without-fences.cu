// The lock keeps threads apart but does not publish what they wrote.
__device__ int mutex, balance;
__global__ void deposit() {
  while (atomicCAS(&mutex, 0, 1) != 0) {}
  balance += 5; //! global-race
  atomicExch(&mutex, 0);
}
int main() {
  deposit<<<4, 1>>>();
  cudaDeviceSynchronize();
}
//! says right after the lock is taken on line 4, and again right before it is released on line 6
