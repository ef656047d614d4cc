__global__ void count(int *out) {
  __shared__ int total = 0;
  atomicAdd(&total, 1);
  *out = total;
}

int main() {}
