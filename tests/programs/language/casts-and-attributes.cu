#include <cstdio>
#include <cstring>

[[nodiscard]] static inline int checked([[maybe_unused]] int unused) noexcept(sizeof(int) == 4) { return 1; }
__attribute__((noinline)) int plain(int *__restrict__ p) { return *p; }
extern "C" { int linked(void) { return 2; } }
template <class T> void where(T) { puts(__PRETTY_FUNCTION__); }
struct Widget { void method(int) const { printf("%s %s\n", __func__, __PRETTY_FUNCTION__); } };
using Byte = unsigned char;;

int main() {
  volatile int watched = 3;
  int n = 65;
  const int *view = &n;
  *const_cast<int *>(view) += watched++;
  float real = 1;
  reinterpret_cast<unsigned &>(real) += 1 << 23;
  printf("%d %g %d %d %u\n", n, real, Byte(n * 4), (int)(char)-n, unsigned(-1) / (n) - 1);
  (void)checked(0);
  static_cast<void>(watched);
  int doubled = ({ int t = plain(&n); t * 2; });
  bool words = (n > 0 and not (n bitand 1)) or compl n == 0;
  printf("%d %d %d %d\n", doubled, words, linked(), n < 70 > 0);
  where(1.5);
  Widget().method(0);
}
