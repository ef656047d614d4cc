struct Phase {
  __device__ ~Phase() { __syncthreads(); }
};

__device__ void fold(int *s, int half) {
  if (half == 0) return;
  if (threadIdx.x < half) s[threadIdx.x] += s[threadIdx.x + half];
  __syncthreads();
  fold(s, half / 2);
}

__device__ int factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

__global__ void tour(int mode) {
  __shared__ int s[64];
  int t = threadIdx.x, x = t, rounds = 0;
  {
    Phase phase;
    s[t] = t;
  }
  fold(s, 32);
  do x /= 2;
  while (__syncthreads_or(x));
  for (int round = 0;; round++) {
    for (int i = 0; i < t % 5; i++) x += factorial(i);
    __syncthreads();
    if (round == 3) break;
    if (t & 1) continue;
    x++;
  }
  switch (mode) {
    case 0: __syncthreads();
    case 1: __syncthreads(); break;
    default: return;
  }
again:
  s[t] = x;
  __syncthreads();
  x += s[63 - t];
  __syncthreads();
  if (++rounds < 3) goto again;
  for (int i = t; i < t + 3; i++) __syncthreads();
}

int main() {
  tour<<<2, 64>>>(0);
  return cudaDeviceSynchronize();
}
