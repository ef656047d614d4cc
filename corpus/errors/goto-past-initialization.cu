#include <stdio.h>

int main() {
  int *d;
  if (cudaMalloc(&d, 4) != cudaSuccess) goto done;
  dim3 grid(4, 4);
  printf("%u\n", grid.x);
done:
  return 0;
}
