#include <cstdio>
[[gnu::always_inline]] inline int a() { return 1; }
int __attribute__((noinline, hot)) b(int x __attribute__((unused))) { return 2; }
struct [[deprecated]] Old {};
enum class [[nodiscard]] R { Ok [[deprecated]] };
namespace [[deprecated]] n {}
[[using gnu: cold]] void c() {}
int d([[maybe_unused]] int q) { return 0; }
void lg(const char *, ...) __attribute__((format(printf, 1, 2)));
typedef int __attribute__((aligned(16))) A16;
int main() {
  int x [[maybe_unused]] = 1;
  switch (x) {
  case 1:
    x++;
    __attribute__((fallthrough));
  case 2:;
  }
  printf("%d\n", a() + b(0));
}
