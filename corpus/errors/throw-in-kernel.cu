__global__ void check(const int *a) {
  if (a[threadIdx.x] < 0) throw 1;
}

int main() {}
