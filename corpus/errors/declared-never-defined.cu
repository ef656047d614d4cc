void fillOnHost(float *a, int n);

int main() {
  float a[4];
  fillOnHost(a, 4);
}
