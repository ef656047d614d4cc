#include <cstdio>

struct Base {};
struct Middle : Base {};
struct Leaf : Middle {};
struct Wrapper { Wrapper(int) {} };

#define OVERLOAD(name, ...) const char *name(__VA_ARGS__) { return #__VA_ARGS__; }
OVERLOAD(a, int) OVERLOAD(a, double) OVERLOAD(a, const char *) OVERLOAD(a, bool)
OVERLOAD(b, Base *) OVERLOAD(b, Middle *) OVERLOAD(b, void *) OVERLOAD(b, const void *)
OVERLOAD(c, long) OVERLOAD(c, Wrapper) OVERLOAD(c, ...)
OVERLOAD(d, const Base &) OVERLOAD(d, const Middle &) OVERLOAD(d, decltype(nullptr))
OVERLOAD(e, int, double) OVERLOAD(e, double, double) OVERLOAD(e, int)
template <class T> OVERLOAD(f, T)
template <class T> OVERLOAD(f, T *)
template <class T> OVERLOAD(f, const T *)
OVERLOAD(f, int)
void g(char) = delete;
OVERLOAD(g, int)

int main() {
  Leaf leaf;
  int n = 0;
  const int fixed = 0;
  printf("%s, %s, %s, %s, %s\n", a('x'), a(1.f), a("s"), a(&n), a((short)1));
  printf("%s, %s, %s\n", b(&leaf), b(&n), b(&fixed));
  printf("%s, %s, %s, %s\n", c(1), c("s"), d(leaf), d(nullptr));
  printf("%s, %s, %s\n", e('a', 1), e(1.f, 1), e({}));
  printf("%s, %s, %s, %s, %s\n", f(1), f(1L), f(&n), f(&fixed), f<>(1));
  const char *(*chosen)(double) = a;
  printf("%s, %s, %s\n", chosen(1), static_cast<const char *(*)(int *)>(f)(0), g(true));
}
