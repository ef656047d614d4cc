__global__ void bump(int *cells) { cells[0] += 1; } //! global-race

int main() {
  int *cells;
  cudaStream_t one, two;
  cudaStreamCreate(&one);
  cudaStreamCreate(&two);
  cudaMalloc(&cells, 1200 * sizeof(int));
  for (int i = 0; i < 600; i++) cudaMemsetAsync(cells + 2 * i, 0, sizeof(int), one); //! global-race
  bump<<<1, 1, 0, two>>>(cells);
  cudaDeviceSynchronize();
  cudaFree(cells);
}
