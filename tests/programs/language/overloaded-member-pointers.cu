#include <cstdio>
struct S {
  int v = 1;
  int &at() { return v; }
  const int &at() const { return v; }
  template <class T> T as() { return v; }
  virtual int f(int) { return 1; }
  virtual int f(char) { return 2; }
  static int g(int) { return 5; }
  static int g() { return 6; }
};
struct D : S {
  int f(char) override { return 3; }
};
int call(S &s, int (S::*m)(char)) { return (s.*m)('a'); }
int main() {
  D d;
  int &(S::*a)() = &S::at;
  (d.*a)() = 4;
  auto c = (const int &(S::*)() const) & S::at;
  auto t = &S::as<double>;
  int (*g)() = &S::g;
  printf("%d %g %d %d\n", (d.*c)(), (d.*t)(), call(d, &S::f), g());
}
