#include <array>
#include <cstdio>

constexpr int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
constexpr int log2Ceiling(unsigned n) { int bits = 0; while ((1u << bits) < n) ++bits; return bits; }
constexpr size_t length(const char *s) { const char *p = s; for (; *p; p++) {} return p - s; }
constexpr void swap(int &a, int &b) { int t = a; a = b; b = t; }
struct Shape {
  int rows, columns;
  constexpr Shape(int r, int c) : rows(r), columns(c) { if (rows > columns) swap(rows, columns); }
  constexpr int cells() const { return rows * columns; }
  constexpr Shape operator*(int k) const { return {rows * k, columns}; }
};
template <int N> struct Squares { int at[N]; constexpr Squares() : at() { for (int i = 0; i < N; i++) at[i] = i * i; } };
constexpr double root(double x) { double r = x; for (int i = 0; i < 30; i++) r = (r + x / r) / 2; return r; }
constexpr int classify(char c) { switch (c) { case 'a': return 1; default: break; } return 2; }
constexpr int primes[] = {2, 3, 5, 7};
constexpr std::array<int, 3> sizes{4, 5, 6};
constexpr Shape shape = Shape(5, 2) * 2;
template <int N> int constant() { return N; }

int main(int argc, char **) {
  constexpr Squares<6> squares;
  constexpr auto triple = [](int x) { return 3 * x; };
  const int folded = primes[2] + sizeof(int);
  char buffer[fibonacci(10) + length("four")];
  static_assert(shape.cells() == 20 && root(2) > 1.414 && root(2) < 1.415, "arithmetic");
  printf("%zu %d %d %d\n", sizeof buffer, constant<log2Ceiling(1000)>(), constant<squares.at[5]>(), constant<folded>());
  printf("%d %d %d %d\n", constant<shape.rows>(), constant<triple(classify('b'))>(), constant<sizes[1]>(), constant<int(root(81))>());
  printf("%d %d %d\n", fibonacci(argc + 6), squares.at[argc + 2], primes[argc]);
}
