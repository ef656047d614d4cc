#include <cstdio>
template <class T> bool odd(T n);
template <class T> bool even(T n) { return n == 0 || odd(n - 1); }
template <class U> bool odd(U n) { return n != 0 && even(n - 1); }
void print() { puts(""); }
template <class T, class... R> void print(T t, R... r) {
  printf("%g ", double(t));
  print(r...);
}
void kind(double) { puts("double"); }
template <class T> void call(T t) { kind(t); }
void kind(int) { puts("int"); }
struct P {};
template <class T> void late(T t) { hello(t); }
void hello(P) { puts("adl"); }
int main() {
  print(even(4), odd(4), 2.5);
  call(1);
  late(P{});
}
