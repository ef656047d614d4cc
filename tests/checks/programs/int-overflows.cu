// Sums and products that overflow an int before they are widened or used as an index or a size.
#include <cstdio>
#include <cstdlib>

#define SIDE 70000

__device__ int indexOf(int row, int columns, int column) { return row * columns + column; } //! int-overflow warning

__global__ void wraps(char *data, int row) { data[indexOf(row, 65536, threadIdx.x)] = 1; }

size_t bytesFor(int count) { return count * sizeof(float); }

int main() {
  char *data;
  cudaMalloc(&data, 32);
  wraps<<<1, 32>>>(data, 65536);
  cudaFree(data);
  int n = 2048;
  double operations = 2 * n * n * n; //! int-overflow warning
  size_t fixed = SIDE * SIDE * sizeof(char); //! int-overflow warning
  int elements = 50000 * (n + 48000); //! int-overflow warning
  int total = 0;
  for (int i = 0; i < 1000; i++) total += i * 10000; //! int-overflow warning
  printf("%g %zu %zu %lld\n", operations, fixed, bytesFor(elements), (long long)total);
}
//! says `row * columns` as 65536 * 65536, which is 4294967296
