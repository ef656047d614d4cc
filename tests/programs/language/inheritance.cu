#include <cstdio>

struct Base {
  int value;
  Base(int value = 1) : value(value) {}
  const char *f(int) { return "Base int"; }
  const char *g(int) { return "Base g"; }
protected:
  int secret() const { return value * 2; }
};
struct Derived : Base {
  using Base::Base;
  using Base::f;
  using Base::secret;
  int value = 50;
  const char *f(double) { return "Derived double"; }
  const char *g(double) { return "Derived g"; }
};
class Sealed : Base { public: Sealed() : Base(4) {} int get() { return secret(); } };
struct Named { const char *name = "named"; };
struct Both : Named, Derived { Both() : Derived(9) {} };
int slice(Base copy) { return ++copy.value; }

int main() {
  Derived d(3);
  printf("%s, %s, %s, %s\n", d.f(1), d.f(1.0), d.g(1), d.Base::g(1));
  printf("%d %d %d %d %d\n", d.value, d.Base::value, d.secret(), slice(d), Sealed().get());
  Both both, *none = nullptr;
  Base *base = &both, *stillNone = none;
  printf("%td %d %d %d\n", (char *)base - (char *)&both, base->value, base == &both, stillNone == nullptr);
  static_cast<Base &>(both) = Base(20);
  printf("%s %d\n", static_cast<Both *>(base)->name, both.secret());
}
