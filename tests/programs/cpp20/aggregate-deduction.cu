#include <cstdio>
template <class T, class U> struct Pair {
  T a;
  U b;
};
template <class... F> struct Over : F... {
  using F::operator()...;
};
int main() {
  Pair p{1, 2.5};
  Over o{[](int) { return 1; }, [](double) { return 2; }};
  printf("%d %f %d %d\n", p.a, p.b, o(1), o(1.0));
}
