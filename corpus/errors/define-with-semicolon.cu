#include <stdio.h>
#define N 256;

__global__ void fill(int *a) {
  if (threadIdx.x < N) a[threadIdx.x] = 1;
}

int main() {}
