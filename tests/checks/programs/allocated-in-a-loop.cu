// Only the last of five allocations is freed.
int main() {
  float *scratch;
  for (int step = 0; step < 5; step++) cudaMalloc(&scratch, 100); //! leak warning
  cudaFree(scratch);
}
//! says 4 allocations for `scratch` on line 4, 400 bytes in all
