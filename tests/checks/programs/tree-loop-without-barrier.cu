__global__ void sum() {
  __shared__ int s[128];
  int t = threadIdx.x;
  s[t] = t + 1;
  __syncthreads();
  for (int half = 64; half > 0; half /= 2) {
    if (t < half) {
      int other = s[t + half]; //! shared-race
      s[t] += other; //! shared-race
    }
  }
}

int main() {
  sum<<<1, 128>>>();
  return cudaDeviceSynchronize();
}
//! says Put `__syncthreads()` at the end of the body of the loop on line 6
