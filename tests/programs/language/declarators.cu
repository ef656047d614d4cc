#include <cstdio>

int grid[2][3] = {{1, 2, 3}, {4, 5, 6}};
int (*row(int i))[3] { return &grid[i]; }
int (&first())[3] { return grid[0]; }
int twice(int x) { return 2 * x; }
int (*choose(bool))(int) { return twice; }
auto trailing(int) -> int (*)(int) { return &twice; }
typedef int Function(int), *Pointer, Triple[3];
Function declared;
int declared(int x) { return -x; }
int call(int f(int), int (value)) { return f(value); }
struct Thing { int n; Thing(int n = 5) : n(n) {} };

int main() {
  int *p, q = 3, **pp = &p, *const fixed = &q, (*table[2])(int) = {twice, declared};
  unsigned const long static int long odd = 1;
  const Pointer constant = &q;
  Triple &alias = first();
  *pp = fixed;
  *constant += 1;
  Thing(named);
  Thing made((int(q)));
  int twice(int);
  printf("%d %d %d %d\n", (*row(1))[2], alias[1], choose(true)(4), (***trailing(0))(5));
  printf("%d %d %d %d %d %zu\n", *p, table[1](7), call(twice, 8), named.n, made.n, sizeof odd);
  printf("%zu %zu %zu\n", sizeof(int (*)[3]), sizeof(int *[3]), sizeof(Triple[2]));
}
