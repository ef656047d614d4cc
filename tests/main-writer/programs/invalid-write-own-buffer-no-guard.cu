__global__ void twice(float *x) { x[blockIdx.x * blockDim.x + threadIdx.x] = 2; }
void run(float *host, int n) {
  float *d; cudaMalloc(&d, n * sizeof(float));
  twice<<<(n + 255) / 256, 256>>>(d);
  cudaMemcpy(host, d, n * sizeof(float), cudaMemcpyDeviceToHost); cudaFree(d);
}
