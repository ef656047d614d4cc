__global__ void k(float *devPtr, size_t pitch, int width, int height) { int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height) { float *row = (float *)((char *)devPtr + y * pitch); row[x] += 1; } }
