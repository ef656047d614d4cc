__global__ void gray(unsigned char *Pout, unsigned char *Pin, int width, int height) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  if (col < width && row < height) { int g = row * width + col; Pout[g] = 0.21f * Pin[3 * g] + 0.71f * Pin[3 * g + 1] + 0.07f * Pin[3 * g + 2]; }
}
