// Zero, all ones, well-known patterns and arrays of bytes.
#include <cstdint>
#include <cstring>

struct Pixel { unsigned char r, g, b; };

template <class T> void clear(T *data, int n) { cudaMemset(data, T(0), n * sizeof(T)); }

int main() {
  int *distance;
  float *sums;
  bool *alive;
  Pixel *image;
  void *raw;
  cudaMalloc(&distance, 64), cudaMalloc(&sums, 64), cudaMalloc(&alive, 64), cudaMalloc(&image, 63), cudaMalloc(&raw, 64);
  cudaMemset(distance, -1, 64), cudaMemset(distance, 0xff, 64), cudaMemset(distance, 0xffffffff, 64);
  cudaMemset(distance, 0x3f, 64), cudaMemset(distance, 0x3f3f3f3f, 64), cudaMemset(distance, 127, 64);
  cudaMemset(sums, 0.0f, 64), clear(sums, 16);
  cudaMemset(alive, true, 64), cudaMemset(image, 200, 63), cudaMemset(raw, 1, 64);
  cudaMemset((uint8_t *)distance + 3, 1, 1);
  char line[8];
  memset(line, '-', sizeof line);
  cudaFree(distance), cudaFree(sums), cudaFree(alive), cudaFree(image), cudaFree(raw);
}
