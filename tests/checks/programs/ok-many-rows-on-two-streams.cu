// One stream fills the left half of each row, and the other the right half.
__global__ void fillRight(int *image) { image[2 * (blockIdx.x * blockDim.x + threadIdx.x) + 1] = 2; }

int main() {
  char *image, *rows;
  cudaStream_t one, two;
  cudaStreamCreate(&one);
  cudaStreamCreate(&two);
  cudaMalloc(&image, 3000 * 8);
  cudaMallocHost(&rows, 3000 * 4);
  for (int row = 0; row < 3000; row++) {
    memset(rows + 4 * row, 1, 4);
    cudaMemcpyAsync(image + 8 * row, rows + 4 * row, 4, cudaMemcpyHostToDevice, one);
  }
  fillRight<<<30, 100, 0, two>>>((int *)image);
  cudaDeviceSynchronize();
  cudaFree(image);
  cudaFreeHost(rows);
}
