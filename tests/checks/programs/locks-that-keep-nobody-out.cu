__device__ int mutex, otherMutex, seats, visits, record;

__global__ void tryOnce() {
  atomicCAS(&mutex, 0, 1);
  __threadfence();
  seats++; //! global-race
  __threadfence();
  atomicExch(&mutex, 0);
}

__global__ void lockOfEachBlock() {
  __shared__ int own;
  own = 0;
  while (atomicCAS(&own, 0, 1) != 0) {}
  __threadfence();
  visits++; //! global-race
  __threadfence();
  atomicExch(&own, 0);
}

__device__ void lock() {
  while (atomicCAS(&otherMutex, 0, 1) != 0) {}
  __threadfence();
}

__device__ void unlock() {
  __threadfence();
  atomicExch(&otherMutex, 0);
}

__global__ void testBeforeLocking() {
  if ((int)blockIdx.x > record) { //! global-race
    lock();
    record = blockIdx.x; //! global-race
    unlock();
  }
}

int main() {
  tryOnce<<<3, 1>>>();
  lockOfEachBlock<<<3, 1>>>();
  testBeforeLocking<<<3, 1>>>();
  cudaDeviceSynchronize();
}
//! says The atomic on line 4 tries once to take a lock
//! says The lock that is taken on line 14 is in shared memory
//! says Move the access on line 32 to where the lock is held
