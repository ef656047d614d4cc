#include <cstdio>
#include <functional>
#include <memory>

struct Counter {
  int n = 1;
  auto byPointer() { return [this] { return ++n; }; }
  auto byCopy() { return [*this]() mutable { return ++n; }; }
  int implicit(int k) const { return [=] { return n * k; }(); }
};
auto adder(int k) { return [k](auto x) { return x + k; }; }
auto atFileScope = [](int x = 4) noexcept -> long { return x * x; };

int main() {
  int a = 1, b = 2, array[2] = {3, 4};
  constexpr int fixed = 5;
  auto mixed = [=, &b]() mutable { return b += ++a + array[1]++; };
  a = array[1] = 100;
  mixed();
  auto copy = mixed;
  mixed();
  printf("%d %d\n", a, copy());
  auto nested = [&](int x) { return [&, x](int y) { return [=] { return a + x + y + fixed; }(); }; };
  auto owner = [p = std::make_unique<int>(8), &alias = b] { return alias = *p; };
  printf("%d %d %g %ld\n", nested(10)(20), owner(), adder(1)(1.5), atFileScope());
  int (*plain)(int, int) = [](int x, int y) { return x - y; };
  std::function<int(int)> factorial = [&](int n) { return n ? n * factorial(n - 1) : 1; };
  auto gcd = [](auto self, int x, int y) -> int { return y ? self(self, y, x % y) : x; };
  auto count = [](auto &&...items) { return sizeof...(items); };
  printf("%d %d %d %zu %zu %d\n", plain(5, b), factorial(5), gcd(gcd, 84, 36), count(1, "b"), sizeof mixed, [] { return fixed; }());
  Counter counter;
  auto shared = counter.byPointer();
  auto own = counter.byCopy();
  shared(), shared(), own();
  printf("%d %d\n", counter.implicit(10), own());
}
