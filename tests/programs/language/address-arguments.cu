#include <cstdio>
int g = 4;
const char name[] = "abc";
struct S {
  int m = 6;
  int f() { return 7; }
};
template <int *P> int a() { return *P; }
template <int &R> int b() { return R; }
template <const char *N> void c() { puts(N); }
template <int S::*M> int d(S s) { return s.*M; }
template <int (S::*F)()> int e(S s) { return (s.*F)(); }
int main() {
  c<name>();
  printf("%d %d %d %d\n", a<&g>(), b<g>(), d<&S::m>({}), e<&S::f>({}));
}
