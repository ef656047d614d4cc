#include <cstdio>
namespace a::b {
inline namespace v1 {
struct P {};
int f(P) { return 1; }
template <class T> int t() { return 0; }
} // namespace v1
extern int x;
} // namespace a::b
namespace ab = a::b;
int ab::x = 3;
namespace a::b {
template <> int t<int>() { return 5; }
} // namespace a::b
int main() {
  using ab::x, ab::t;
  namespace c = ::a;
  printf("%d %d %d\n", f(c::b::P{}), x, t<int>());
}
