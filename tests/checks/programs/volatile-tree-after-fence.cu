__global__ void sum() {
  __shared__ volatile int s[64];
  int t = threadIdx.x;
  s[t] = t;
  __syncthreads();
  for (int half = 32; half > 0; half /= 2) {
    if (t < half) s[t] += s[t + half]; //! shared-race
    __threadfence_block();
  }
}

int main() {
  sum<<<1, 64>>>();
  return cudaDeviceSynchronize();
}
