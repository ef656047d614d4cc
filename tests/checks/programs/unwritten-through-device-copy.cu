// A copy between device arrays passes the gap on.
int main() {
  int *a, *b, host[8];
  cudaMalloc(&a, sizeof host);
  cudaMalloc(&b, sizeof host);
  cudaMemset(a, 0, 6 * sizeof(int));
  cudaMemcpy(b, a, sizeof host, cudaMemcpyDeviceToDevice);
  cudaMemcpy(host, b, 6 * sizeof(int), cudaMemcpyDeviceToHost);
  cudaMemcpy(host, b, sizeof host, cudaMemcpyDeviceToHost); //! uninit-global
  cudaFree(a);
  cudaFree(b);
}
//! says `b[6]`
