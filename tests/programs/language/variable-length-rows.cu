#include <cstdio>
#include <cstdlib>
int main() {
  int n = 3, m = 2;
  float (*a)[m] = (float (*)[m])malloc(sizeof(float) * n * m);
  a[2][1] = 4;
  printf("%g\n", a[2][1]);
  free(a);
  int z[n] = {};
  printf("%d\n", z[2]);
}
