#include <cstdio>
#include <initializer_list>
#include <type_traits>

#define SAME(expression, ...) printf("%d", std::is_same_v<decltype(expression), __VA_ARGS__>)

int global = 1;
auto byValue() { return global; }
auto &byReference() { return global; }
decltype(auto) parenthesized() { return (global); }
auto recursive(int n) { if (n == 0) return 1L; return n * recursive(n - 1); }
template <class A, class B> auto product(A a, B b) -> decltype(a * b) { return a * b; }
struct Point { int x; };

int main() {
  const int c = 1;
  int array[2] = {};
  const Point point{};
  auto a = c, *p = &global;
  auto &r = c;
  auto &&l = global;
  auto &&t = 1;
  auto decayed = array;
  auto list = {1, 2};
  auto single{1.f};
  SAME(a, int); SAME(p, int *); SAME(r, const int &); SAME(l, int &); SAME(t, int &&); SAME(decayed, int *);
  SAME(list, std::initializer_list<int>); SAME(single, float); SAME(point.x, int); SAME((point.x), const int &);
  SAME(byValue(), int); SAME(parenthesized(), int &); SAME(product('a', 2.f), float); SAME(array[0], int &);
  SAME(a++, int); SAME(++a, int &); SAME(a ? a : c, const int &); SAME(a ? 1 : 2.0, double); SAME("ab", const char (&)[3]);
  byReference()++;
  parenthesized() *= 5;
  printf(" %d %ld %zu %d %d\n", global, recursive(5), sizeof(a++), a, noexcept(byValue()));
}
