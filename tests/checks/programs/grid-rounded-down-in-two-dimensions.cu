__global__ void shade(int *image, int width) {
  image[(blockIdx.y * blockDim.y + threadIdx.y) * width + blockIdx.x * blockDim.x + threadIdx.x] = 1;
}
__global__ void shadeInside(int *image, int width, int height) {
  int row = blockIdx.x * blockDim.x + threadIdx.x, column = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < height && column < width) image[row * width + column] = 1;
}
int main() {
  int host[30 * 20], *first, *second;
  cudaMalloc(&first, sizeof host), cudaMalloc(&second, sizeof host);
  shade<<<dim3(30 / 8, 20 / 8), dim3(8, 8)>>>(first, 30);
  shadeInside<<<dim3(1, 4), dim3(8, 8)>>>(second, 30, 20);
  cudaMemcpy(host, first, sizeof host, cudaMemcpyDeviceToHost); //! uninit-global
  cudaMemcpy(host, second, sizeof host, cudaMemcpyDeviceToHost); //! uninit-global
  cudaFree(first), cudaFree(second);
}
//! says never covered columns 24-29 and rows 16-19, in 20 rows of 30
//! says Round the number of blocks up
//! says never covered rows 8-19, in 20 rows of 30
