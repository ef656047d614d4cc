#include <stdio.h>
#define CHECK(call) if ((call) != cudaSuccess) printf("failed\n")

__global__ void hello() {}

int main() {
  CHECK(hello<<<1, 32>>>());
}
