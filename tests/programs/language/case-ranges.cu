#include <cstdio>
int k(int c) {
  switch (c) {
  case 0 ... 9:
    return 1;
  case 'a' ... 'z':
    return 2;
  default:
    return 0;
  }
}
int main() { printf("%d %d %d\n", k(3), k('q'), k(50)); }
