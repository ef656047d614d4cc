#include <cstdio>

template <class T> struct Kind { static constexpr const char *name = "plain"; };
template <class T> struct Kind<T *> { static constexpr const char *name = "pointer"; };
template <class T> struct Kind<const T *> { static constexpr const char *name = "pointer to const"; };
template <class T, size_t N> struct Kind<T[N]> { static constexpr const char *name = "array"; };
template <class R, class... A> struct Kind<R(A...)> { static constexpr const char *name = "function"; };
template <template <class> class C, class T> struct Kind<C<T>> { static constexpr const char *name = "template"; };
template <> struct Kind<void *> { static const char *name; };
const char *Kind<void *>::name = "opaque";

template <unsigned N> struct Factorial { enum : unsigned long { value = N * Factorial<N - 1>::value }; };
template <> struct Factorial<0> { enum { value = 1 }; };
template <int A, int B> struct Gcd : Gcd<B, A % B> {};
template <int A> struct Gcd<A, 0> { static const int value = A; };
template <class T> constexpr T limit = T(100);
template <> constexpr char limit<char> = 'z';
template <class T> constexpr int limit<T *> = -1;
template <class T> struct Printer { void print() { printf("general "); } };
template <> void Printer<bool>::print() { printf("bool "); }
template <auto V> struct Constant { static constexpr auto value = V; };
int seven() { return 7; }
template <int (*F)()> int call() { return F(); }

int main() {
  printf("%s, %s, %s, %s\n", Kind<int>::name, Kind<int **>::name, Kind<const char *>::name, Kind<void *>::name);
  printf("%s, %s, %s\n", Kind<int[2]>::name, Kind<int(char)>::name, Kind<Kind<int>>::name);
  printf("%lu %d %g %c %d\n", Factorial<15>::value, Gcd<84, 36>::value, limit<float>, limit<char>, limit<int *>);
  Printer<int>().print();
  Printer<bool>().print();
  printf("%zu %d\n", sizeof(Constant<'c'>::value), call<seven>());
}
