#include <algorithm>

__global__ void relu(float *a) {
  a[threadIdx.x] = std::max(a[threadIdx.x], 0.0f);
}

int main() {}
