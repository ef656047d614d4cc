// Several threads update one element in turn, and yet an atomic is not the fix.
__global__ void sum() {
  __shared__ int s[128];
  int t = threadIdx.x;
  s[t] = 1;
  __syncthreads();
  for (int gap = 1; gap < 128; gap *= 2) {
    int i = 2 * gap * t;
    if (i < 128) s[i] += s[i + gap]; //! shared-race
  }
}

int main() {
  sum<<<1, 128>>>();
  cudaDeviceSynchronize();
}
//! says at the end of the body of the loop on line 7
