// An exchange that ignores the old value needs none.
__global__ void claim(int *winner) { atomicExch(winner, blockIdx.x); }

int main() {
  int *winner, copy;
  cudaMalloc(&winner, sizeof(int));
  claim<<<4, 32>>>(winner);
  cudaMemcpy(&copy, winner, sizeof copy, cudaMemcpyDeviceToHost);
  cudaFree(winner);
  return copy > 3;
}
