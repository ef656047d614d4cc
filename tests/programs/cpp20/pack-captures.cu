#include <cstdio>
#include <utility>
template <class... A> auto later(A... a) {
  return [... b = std::move(a)] { return (b + ...); };
}
struct S {
  int v = 2;
  auto f() {
    return [=, this](int k) { return v * k; };
  }
};
int main() {
  S s;
  printf("%d %d\n", later(1, 2, 3)(), s.f()(4));
}
