__global__ void walk(int *a, int n) {
  while (threadIdx.x < n) {
    a[threadIdx.x] = 0;
    threadIdx.x += blockDim.x;
  }
}

int main() {}
