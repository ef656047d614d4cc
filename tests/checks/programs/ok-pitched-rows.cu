// The bytes between pitched rows are never written and never copied.
__global__ void fill(char *base, size_t pitch) { ((float *)(base + threadIdx.y * pitch))[threadIdx.x] = 1; }
int main() {
  float host[5][7];
  char *device;
  size_t pitch;
  cudaMallocPitch(&device, &pitch, sizeof host[0], 5);
  fill<<<1, dim3(7, 5)>>>(device, pitch);
  cudaMemcpy2D(host, sizeof host[0], device, pitch, sizeof host[0], 5, cudaMemcpyDeviceToHost);
  cudaFree(device);
  return host[4][6] != 1;
}
