__global__ void rotate() {
  __shared__ int s[32];
  int t = threadIdx.x, v = t;
  for (int round = 0; round < 3; round++) {
    s[t] = v; //! shared-race
    __syncwarp();
    v = s[(t + 1) % 32]; //! shared-race
  }
}

int main() {
  rotate<<<1, 32>>>();
  cudaDeviceSynchronize();
}
//! says Add a second `__syncwarp()` at the end of the body of the loop on line 4
