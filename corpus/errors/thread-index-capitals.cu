__global__ void fill(int *a) {
  int i = threadIDx.x;
  a[i] = i;
}

int main() {}
