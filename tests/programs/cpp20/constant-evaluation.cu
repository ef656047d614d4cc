#include <cstdio>
#include <type_traits>
consteval int sq(int n) { return n * n; }
constinit int g = sq(5);
constexpr int f(int n) {
  if (std::is_constant_evaluated())
    return 1;
  return 2;
}
int main() {
  constexpr int a = f(0);
  int n = 3;
  int b = f(n);
  printf("%d %d %d %d\n", sq(4), g, a, b);
}
