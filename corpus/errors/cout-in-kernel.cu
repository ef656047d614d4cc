#include <iostream>

__global__ void hello() {
  std::cout << threadIdx.x;
}

int main() { hello<<<1, 4>>>(); }
