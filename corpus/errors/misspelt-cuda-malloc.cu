int main() {
  float *d;
  cudaMaloc(&d, 64);
  cudaFree(d);
}
