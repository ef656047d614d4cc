// The host array is half the size of what is copied into it.
int main() {
  double *device;
  float *host = (float *)malloc(10 * sizeof(float));
  cudaMalloc(&device, 10 * sizeof(double));
  cudaMemset(device, 0, 10 * sizeof(double));
  cudaMemcpy(host, device, 10 * sizeof(double), cudaMemcpyDeviceToHost); //! host-fault
  cudaFree(device);
  free(host);
}
//! says `host[10]` in a call of `cudaMemcpy`
