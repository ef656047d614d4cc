#include <cstdio>
template <class T> struct S {
  template <class U> int f(U) { return 0; }
  int g();
  static int n;
  struct I {
    int h();
  };
};
template <> template <> int S<int>::f<char>(char) { return 1; }
template <> int S<int>::g() { return 2; }
template <class T> int S<T>::g() { return 3; }
template <> struct S<char>::I {
  int h() { return 9; }
};
int main() {
  printf("%d %d %d %d %d\n", S<int>().f('a'), S<int>().f(1), S<int>().g(), S<char>().g(), S<char>::I().h());
}
