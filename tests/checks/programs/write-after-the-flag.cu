// Half of the message is written after the flag is raised.
__device__ int ready, head, tail, sum;
__global__ void post() {
  if (blockIdx.x == 0) {
    head = 1;
    __threadfence();
    atomicExch(&ready, 1);
    tail = 2; //! global-race
  } else {
    while (atomicAdd(&ready, 0) == 0) {}
    sum = head;
    sum += tail; //! global-race
  }
}
int main() {
  post<<<2, 1>>>();
  cudaDeviceSynchronize();
}
