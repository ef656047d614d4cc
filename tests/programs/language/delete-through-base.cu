#include <cstdio>
#include <cstdlib>
struct A {
  int a = 1;
  virtual ~A() { puts("A"); }
};
struct B {
  int b = 2;
  virtual ~B() { puts("B"); }
};
struct D : A, B {
  double x[10];
  ~D() { puts("D"); }
};
struct E : B {
  static void *operator new(size_t n) {
    printf("new %zu\n", n);
    return malloc(n);
  }
  static void operator delete(void *p, size_t n) {
    printf("del %zu\n", n);
    free(p);
  }
  long y[4];
};
struct P {
  virtual ~P() {}
  static void operator delete(void *p, size_t n) {
    printf("P %zu\n", n);
    ::operator delete(p);
  }
};
struct Q : P {
  long z[7];
};
int main() {
  B *b = new D;
  delete b;
  b = new E;
  delete b;
  P *p = new Q;
  delete p;
}
