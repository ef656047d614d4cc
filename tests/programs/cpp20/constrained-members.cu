#include <cstdio>
#include <type_traits>
template <class T, int N> struct V {
  T d[N];
  T z() const
    requires(N >= 3)
  {
    return d[2];
  }
  int k()
    requires std::is_integral_v<T>
  {
    return 1;
  }
  int k() { return 0; }
  ~V()
    requires(N == 1)
  {
    puts("one");
  }
  ~V() = default;
};
template <class T> int len(T t) {
  if constexpr (requires { t.z(); })
    return 3;
  else
    return 0;
}
int main() {
  V<int, 3> a{{1, 2, 3}};
  V<float, 2> b{};
  {
    V<int, 1> c{};
  }
  printf("%d %d %d %d %d\n", a.z(), a.k(), b.k(), len(a), len(b));
}
