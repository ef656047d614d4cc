#include <cstdio>
#include <utility>

void print() { puts(""); }
template <class First, class... Rest> void print(First first, Rest... rest) { printf("%g ", double(first)); print(rest...); }
template <class... T> auto leftFold(T... v) { return (... - v); }
template <class... T> auto rightFold(T... v) { return (v - ... - 100); }
template <class... T> bool all(T... v) { return (v && ...); }
template <int... N> struct Sum { static constexpr int value = (N + ... + 0); };
template <class... T> struct Tuple {};
template <class H, class... T> struct Tuple<H, T...> : Tuple<T...> {
  H head;
  Tuple(H head, T... tail) : Tuple<T...>(tail...), head(head) {}
};
template <int I, class H, class... T> auto &get(Tuple<H, T...> &t) {
  if constexpr (I == 0) return t.head; else return get<I - 1>(static_cast<Tuple<T...> &>(t));
}
template <class T, size_t... I> void printAll(T &t, std::index_sequence<I...>) { print(get<I>(t) * (I + 1)...); }
template <class... F> struct Overloaded : F... { using F::operator()...; };
template <class... F> Overloaded(F...) -> Overloaded<F...>;
template <class... T> void each(T &&...v) {
  int sizes[] = {0, int(sizeof(T))...};
  ((v += 1), ...);
  [=] { print(sizeof...(v), sizes[sizeof...(T)], leftFold(v...) + v...); }();
}

int main() {
  print(leftFold(10, 3, 2), rightFold(10, 3, 2), all(), all(1, 0), Sum<1, 2, 3>::value, Sum<>::value);
  Tuple<int, double, char> tuple(1, 2.5, 'a');
  printAll(tuple, std::make_index_sequence<3>{});
  each(1, 2.0, short(3));
  Overloaded visitor{[](int) { return 1; }, [](const char *) { return 2; }};
  print(visitor(0), visitor("s"));
}
