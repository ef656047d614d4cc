#include <cstdio>
#include <typeinfo>

struct A { virtual ~A() = default; };
struct B { virtual ~B() = default; int b = 2; };
struct C : A, B {};
struct D : A {};
namespace ns { template <class T, int N> struct Box {}; }

int main() {
  C c;
  A *a = &c;
  B *b = dynamic_cast<B *>(a);
  printf("%d %d %d %d\n", b->b, dynamic_cast<D *>(a) == nullptr, dynamic_cast<C *>(b) == &c, dynamic_cast<void *>(b) == &c);
  printf("%d %d %s %s\n", typeid(*a) == typeid(C), typeid(a) == typeid(C *), typeid(*b).name(), typeid(a).name());
  printf("%s %s %s %s\n", typeid(const int).name(), typeid(1.f * 2).name(), typeid("ab").name(), typeid(ns::Box<long, 3>).name());
  try {
    (void)dynamic_cast<D &>(*a);
  } catch (const std::bad_cast &error) {
    puts(error.what());
  }
}
