#include <cstdio>
class A;
struct B {
  int peek(const A &);
};
namespace n {
int look(const A &);
}
class A {
  int v = 3;
  friend int B::peek(const A &);
  friend int n::look(const A &);
  template <class T> friend struct C;
  friend int main();
};
int B::peek(const A &a) { return a.v; }
int n::look(const A &a) { return a.v; }
template <class T> struct C {
  int f(A a) { return a.v; }
};
template <class F> class P {
  int s = 4;
  friend F;
};
struct K {
  int f(P<K> p) { return p.s; }
};
int main() {
  A a;
  printf("%d %d %d %d %d\n", B().peek(a), n::look(a), C<int>().f(a), a.v, K().f({}));
}
