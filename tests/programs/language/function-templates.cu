#include <cstdio>
#include <type_traits>

template <class T> const char *name() { return "other"; }
template <> const char *name<int>() { return "int"; }
template <> const char *name<const int>() { return "const int"; }
template <> const char *name<int &>() { return "int &"; }
template <> const char *name<const char *>() { return "text"; }
template <> const char *name<char[3]>() { return "array"; }

template <class T> const char *byValue(T) { return name<T>(); }
template <class T> const char *byReference(T &) { return name<T>(); }
template <class T> const char *byConst(const T &) { return name<T>(); }
template <class T> const char *forwarding(T &&) { return name<T>(); }
template <class R, class A, class B = A> R add(A a, B b = 1) { return R(a) + b; }
template <class T> T same(T a, typename std::common_type<T>::type b) { return a + b; }
template <class R, class A> const char *result(R (*)(A)) { return name<R>(); }
template <int N, class T> T power(T x) { if constexpr (N == 0) return 1; else return x * power<N - 1>(x); }
template <class T> struct Base { T held; };
struct Child : Base<int> {};
template <class T> const char *held(const Base<T> &) { return name<T>(); }
template <class T> int late(T t) { return found(t); }
struct Later {};
int found(Later) { return 12; }

int main() {
  int n = 0;
  const int c = 0;
  printf("%s, %s, %s, %s\n", byValue(c), byValue("ab"), byReference(c), byConst("ab"));
  printf("%s, %s, %s, %s\n", forwarding(n), forwarding(1), result(found), held(Child()));
  printf("%g %ld %d %g %d\n", add<double>(1, 2.5f), add<long>('a'), same(1, 2.9), power<5>(1.5), late(Later()));
}
