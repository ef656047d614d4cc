#include <cstdio>
#include <utility>
int main() {
  auto [a, b] = std::pair{1, 2};
  auto f = [a, &b] { return a + b; };
  static auto [c, d] = std::pair{3, 4};
  for (int i = 0; int x : {5, 6})
    printf("%d:%d ", i++, x);
  printf("%d %d\n", f(), c + d);
}
