#include <cstdio>

struct Number {
  int n;
  Number(int n = 0) : n(n) {}
  Number &operator+=(Number o) { n += o.n; return *this; }
  Number operator-() const { return -n; }
  Number &operator++() { ++n; return *this; }
  Number operator++(int) { return n++; }
  bool operator!() const { return n == 0; }
  int operator()(int a, int b = 1) const { return n * a + b; }
  int operator[](const char *key) const { return n + *key; }
  Number operator,(Number o) const { return n * 10 + o.n; }
  const int *operator&() const { return &n; }
  friend Number operator+(Number a, const Number &b) { return a += b; }
  friend bool operator<(Number a, Number b) { return a.n < b.n; }
  friend bool operator&&(Number a, Number b) { return a.n & b.n; }
};
Number operator<<(Number a, int b) { return a.n << b; }
struct Inner { Number *target; Number *operator->() const { return target; } };
struct Outer { Inner inner; Inner operator->() const { return inner; } Number &operator*() { return *inner.target; } };
struct Bits {
  unsigned word = 0;
  struct Reference {
    unsigned &word; int at;
    Reference &operator=(bool on) { word = (word & ~(1u << at)) | on << at; return *this; }
    operator bool() const { return word >> at & 1; }
  };
  Reference operator[](int at) { return {word, at}; }
};

int main() {
  Number a[1] = {3}, b = 1 + a[0] + 2;
  printf("%d %d %d %d\n", (-b).n, (b << 2).n, (a[0], b).n, *&b);
  int before = b++.n;
  printf("%d %d %d %d %d %d\n", before, (++b)(2), b["a"], !b, 2 < b, b && 7);
  Outer pointer{{a}};
  pointer->n++;
  (*pointer).operator+=(operator<<(1, 4));
  Bits bits;
  bits[3] = true;
  bits[0] = bits[3] && !bits[1];
  printf("%d %u\n", a->n, bits.word);
}
