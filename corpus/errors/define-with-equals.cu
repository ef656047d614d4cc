#include <stdio.h>
#define THREADS = 64

__global__ void hello() { printf("hello\n"); }

int main() {
  int threads = THREADS;
  hello<<<1, threads>>>();
}
