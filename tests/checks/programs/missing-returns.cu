// Functions that reach their closing brace without a result. That matters only where the result is used.
#include <cstdio>

struct Pair { int a, b; };
struct Shape {
  virtual int corners(int kind) {
    if (kind == 1) return 4;
  } //! uninit-local
};

Pair split(int n) {
  if (n > 0) return {n / 2, n % 2};
} //! uninit-local

int ignored(int n) {
  if (n > 0) return 1;
}

int main() {
  ignored(0);
  Shape square, *shape = &square;
  printf("%d\n", shape->corners(2)); //! uninit-local
  Pair halves = split(0);
  return halves.a * 0; //! uninit-local
}
//! says `split`, which reached its end on line 13 without a `return`
