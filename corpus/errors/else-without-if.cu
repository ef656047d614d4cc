__global__ void sign(int *a) {
  if (a[0] < 0);
    a[0] = -1;
  else
    a[0] = 1;
}

int main() {}
