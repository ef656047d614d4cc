#include <cstdio>

struct Counter {
  static inline int shared = 5;
  static int twice() { return 2 * shared; }
};
int calls = 0;
Counter make() { return calls++, Counter(); }

int main() {
  int *none = (calls++, nullptr), **outer = &none;
  const int *const *view = outer;
  const int **other = nullptr;
  int first = make().shared, second = make().twice();
  printf("%d %d %d %d %d %d\n", none == nullptr, view == outer, other == outer, first, second, calls);
}
