#include <cstdio>
template <class T> struct B {
  int f() { return 1; }
};
template <class T> struct D : B<T> {
  int f() { return this->B<T>::f() + 1; }
};
int main() {
  D<int> d;
  printf("%d %d\n", d.f(), d.B<int>::f());
}
