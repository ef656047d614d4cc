int main() {
  float *d;
  cudaMalloc(d, 64 * sizeof(float));
}
