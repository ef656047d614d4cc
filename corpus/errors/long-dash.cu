__global__ void difference(int *a, int n) {
  int i = threadIdx.x;
  a[i] = n – i;
}

int main() {}
