__global__ void fill(int *image, size_t pitch) { image[threadIdx.y * pitch / sizeof(int) + threadIdx.x] = 1; }
int main() {
  int host[4][10], *image;
  size_t pitch;
  cudaMallocPitch(&image, &pitch, sizeof host[0], 4);
  fill<<<1, dim3(10, 4)>>>(image, pitch);
  cudaMemcpy(host, image, sizeof host, cudaMemcpyDeviceToHost); //! uninit-global
  cudaFree(image);
}
//! says lies in the padding between two rows
