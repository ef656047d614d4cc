// The staging buffer is refilled while its last copy may still be under way.
int main() {
  int *device, *staging;
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cudaMalloc(&device, 3 * 64);
  cudaMallocHost(&staging, 64);
  for (int chunk = 0; chunk < 3; chunk++) {
    for (int i = 0; i < 16; i++) staging[i] = chunk; //! global-race
    cudaMemcpyAsync(device + 16 * chunk, staging, 64, cudaMemcpyHostToDevice, stream); //! global-race
  }
  cudaStreamSynchronize(stream);
  cudaFree(device);
  cudaFreeHost(staging);
}
