#include <cstdio>

struct Trace {
  char name;
  Trace(char name = '?') : name(name) { printf("+%c ", name); }
  ~Trace() { printf("-%c ", name); }
};
struct Base { Trace t{'b'}; Base(int = 0) { printf("Base "); } ~Base() { printf("~Base "); } };
struct Derived : Base {
  Trace first, second[2];
  Derived(char c) : second{'s'}, first(c), Base(1) { printf("Derived "); }
  Derived() : Derived('f') { printf("delegated "); }
  ~Derived() { printf("~Derived "); }
};

int leave(int how) {
  Trace outer('o');
  for (Trace loop('l'); how < 3; how++) {
    Trace body('x');
    if (how == 0) continue;
    if (how == 1) break;
    goto out;
  }
  return printf("return ");
out:
  return 0;
}

int main() {
  { Derived d; }
  puts("");
  leave(0), puts("");
  leave(2), puts("");
  int rounds = 0;
back:
  Trace again('a');
  if (rounds++ < 1) goto back;
}
