#include <cstdio>
#include <cstring>

struct Counted { static int live; Counted() { live++; } ~Counted() { live--; } };
int Counted::live = 0;

int depth(int n) {
  int values[n];
  for (int &v : values) v = n;
  return (n > 1 ? depth(n - 1) : 0) + values[n - 1];
}

int main(int argc, char **) {
  int rows = argc + 2, columns = argc + 3;
  double table[rows][columns];
  char mixed[2][columns];
  for (int i = 0; i < rows; i++) for (int j = 0; j < columns; j++) table[i][j] = i * 10 + j;
  rows = columns = 100;
  memset(mixed, 'x', sizeof mixed);
  printf("%zu %zu %zu %g %g\n", sizeof table, sizeof table[0], sizeof mixed, table[2][3], **(table + 1));
  for (int n = 1; n < 4; n++) {
    Counted objects[n];
    int zeroed[n + 1] = {7};
    printf("%d %d %d, ", Counted::live, zeroed[0], zeroed[n]);
  }
  printf("%d %d\n", Counted::live, depth(5));
}
