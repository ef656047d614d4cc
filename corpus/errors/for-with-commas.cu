__global__ void clear(int *a, int n) {
  for (int i = 0, i < n, i++) a[i] = 0;
}

int main() {}
