__global__ void fill(int *cells) {
  cells[1] = 7;
  cells[2] = 7; //! global-race
}

int main() {
  int *cells;
  cudaMallocHost(&cells, 4000 * sizeof(int));
  fill<<<1, 1>>>(cells);
  for (int i = 0; i < 2000; i++) cells[2 * i] = i; //! global-race
  cudaDeviceSynchronize();
  cudaFreeHost(cells);
}
