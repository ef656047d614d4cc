// The host fills one half of an array while the GPU works on the other.
__global__ void twice(int *x) { x[threadIdx.x] *= 2; }
int main() {
  int *x, sum = 0;
  cudaMallocManaged(&x, 128 * sizeof(int));
  for (int half = 0; half < 2; half++) {
    for (int i = 0; i < 64; i++) x[64 * half + i] = 1;
    twice<<<1, 64>>>(x + 64 * half);
  }
  cudaDeviceSynchronize();
  for (int i = 0; i < 128; i++) sum += x[i];
  cudaFree(x);
  return sum != 256;
}
