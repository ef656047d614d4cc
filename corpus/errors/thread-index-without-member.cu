__global__ void fill(int *a) {
  int i = blockIdx.x * blockDim.x + threadIdx;
  a[i] = i;
}

int main() {}
