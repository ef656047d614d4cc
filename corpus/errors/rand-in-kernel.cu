#include <stdlib.h>

__global__ void noise(int *a) {
  a[threadIdx.x] = rand() % 10;
}

int main() {}
