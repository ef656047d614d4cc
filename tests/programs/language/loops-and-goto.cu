#include <cstdio>

int main() {
  int n = 0;
again:
  if (++n < 3) goto again;
  for (int i = 0; i < 5; i++)
    for (int j = 0; j < 5; j++) {
      if (j > i) break;
      if ((i + j) % 2) continue;
      if (i * j == 8) goto found;
      printf("%d%d ", i, j);
    }
found:
  do {
    if (n == 4) continue;
    printf("n%d ", n);
  } while (++n < 6);
  goto inside;
  while (n < 10) {
    printf("top ");
  inside:
    n += 2;
  }
  for (int a = 0, b = 9; int gap = b - a; a++, b -= 2) printf("%d ", gap);
  while (int left = 12 - n++) printf("w%d ", left);
  if (int x = n * 2; x < 0) puts("no");
  else if (int y = x + 1) printf("%d\n", y);
  if (n) if (!n) puts("inner"); else puts("dangling");
}
