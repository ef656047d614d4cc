__global__ void middle(float *a, int n) {
  a[0] = a[floorf(n / 2.0f)];
}

int main() {}
