__device__ int mutex;

__global__ void visit() {
  while (atomicCAS(&mutex, 0, 1)) {} //! global-race
  __threadfence();
  mutex = 0; //! global-race
}

int main() {
  visit<<<2, 1>>>();
  cudaDeviceSynchronize();
}
//! says Release a lock with `atomicExch`
