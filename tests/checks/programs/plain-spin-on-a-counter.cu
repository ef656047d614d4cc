// Nothing marks these loops as waits, and yet the threads that they wait for must get their turn.
__device__ int arrived, ready;

__global__ void meet() {
  atomicAdd(&arrived, 1);        //! global-race
  while (arrived < gridDim.x) {} //! global-race
}

__global__ void handOver() {
  if (threadIdx.x == 0)
    while (!ready) {}              //! global-race
  if (threadIdx.x == 1) ready = 1; //! global-race
}

int main() {
  meet<<<3, 1>>>();
  handOver<<<1, 2>>>();
  cudaDeviceSynchronize();
}
