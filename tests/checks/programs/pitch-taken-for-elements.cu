__global__ void fill(float *image, size_t pitch) { image[threadIdx.y * pitch + threadIdx.x] = 1; } //! invalid-write
int main() {
  float *image;
  size_t pitch;
  cudaMallocPitch(&image, &pitch, 10 * sizeof(float), 6);
  fill<<<1, dim3(10, 6)>>>(image, pitch);
  cudaDeviceSynchronize();
  cudaFree(image);
}
//! says Rows are 512 bytes apart
