// Concepts, requires-clauses and requires-expressions, and which overload they choose.
#include <cstdio>
#include <string>
#include <type_traits>
#include <vector>

template <class T> concept Integer = std::is_integral_v<T>;
template <class T> concept Signed = Integer<T> && std::is_signed_v<T>;
template <class T> concept Real = std::is_floating_point<T>::value;
template <class T> concept Number = Integer<T> || Real<T>;
template <class A, class B> concept Same = std::is_same_v<A, B>;
template <class T, int N> concept Small = sizeof(T) <= N;
template <class T> concept Container = requires(T c, const T k) {
    typename T::value_type;
    c.begin() != c.end();
    { k.size() } -> Same<size_t>;
    { c[0] } -> Same<typename T::value_type &>;
    requires sizeof(T) > 1;
};
template <class T> concept Quiet = requires(T t) { { t.run() } noexcept; };

const char *kind(auto) { return "anything"; }
const char *kind(Number auto) { return "number"; }
const char *kind(Integer auto) { return "integer"; }
const char *kind(Signed auto) { return "signed"; }

template <class T> requires Integer<T> T half(T x);
template <class T> requires Real<T> T half(T x);
template <class U> requires Integer<U> U half(U x) { return x >> 1; }
template <class U> requires Real<U> U half(U x) { return x / 2; }

template <class T> int size(const T &x) requires Container<T> { return x.size(); }
template <class T> int size(const T &x) requires(!Container<T>) && requires { x + x; } { return -1; }
template <class T> requires requires(T t) { t.run(); } int start(T t) { return t.run(); }
template <Number... Ts> auto sum(Ts... xs) { return (xs + ...); }
auto product(const Number auto &...xs) { return (xs * ... * 1); }
template <Small<2> T = short> int bytes() { return sizeof(T); }
template <Integer auto N> int twice() { return 2 * N; }
template <int N> requires(N % 2 == 0) int parity() { return 0; }
template <int N> requires(N % 2 == 1) int parity() { return 1; }
Integer auto answer() { return 42; }

template <class T> struct Name { static constexpr const char *text = "other"; };
template <Signed T> struct Name<T> { static constexpr const char *text = "signed"; };
template <Integer T> struct Name<T> { static constexpr const char *text = "integer"; };
template <class T> requires Real<T> struct Name<T *> { static constexpr const char *text = "real pointer"; };

template <Number T> struct Box {
    T value;
    int tag() const { return 0; }
    int tag() const requires Signed<T> { return 1; }
    T next() const requires Integer<T>;
    T next() const requires Real<T>;
    T scaled(Integer auto by) const;
    explicit(sizeof(T) > 4) operator T() const { return value; }
};
template <Number T> T Box<T>::next() const requires Integer<T> { return value + 1; }
template <Number T> T Box<T>::next() const requires Real<T> { return value + 0.5; }
template <Number T> T Box<T>::scaled(Integer auto by) const { return value * by; }
template <class T> int which(T) { return 0; }
template <class T> int which(Box<T>) { return 1; }
template <class T> concept Boxable = requires { typename Box<T>; };

struct Calm { int run() noexcept { return 1; } };
struct Loud { int run() { return 2; } };

template <class T> int length(const T &x) {
    if constexpr (requires { x.length(); }) return x.length();
    else return 0;
}

int main() {
    printf("%s %s %s %s\n", kind("a"), kind(1.5), kind(1u), kind(1));
    printf("%d %g %d %d\n", half(7), half(7.0), size(std::vector<int>(3)), size(2));
    printf("%d %d %d %d\n", Container<std::string>, Container<int>, Quiet<Calm>, Quiet<Loud>);
    printf("%d %g %g %d %d\n", start(Loud{}), sum(1, 2.5, 'a'), product(2, 1.5), bytes(), twice<4>());
    printf("%d %d %d\n", parity<4>(), parity<5>(), answer());
    printf("%s %s %s %s\n", Name<int>::text, Name<unsigned>::text, Name<float *>::text, Name<int *>::text);
    Box<int> whole{3};
    Box<double> real{3};
    printf("%d %d %d %g %g\n", whole.tag(), real.tag(), whole.next(), real.next(), real.scaled(2));
    printf("%d %d\n", std::is_convertible_v<Box<int>, int>, std::is_convertible_v<Box<double>, double>);
    printf("%d %d %d %d\n", which(whole), which(1), Boxable<int>, Boxable<char *>);
    const Signed auto count = length(std::string("warp")) + length(3);
    for (Number auto x : {1, 2}) printf("%d ", x + count);
    static_assert(Small<char, 1> && !Small<int, 2>);
    auto first = []<class T>(const std::vector<T> &v) -> T { return v[0]; };
    auto typed = []<Number T, int N>(T (&)[N], auto extra) requires(N > 1) { return N + extra; };
    auto shifted = [&]<int N>() { return count << N; };
    int three[3];
    printf("%g %d %d\n", first(std::vector<float>{1.5f}), typed(three, 1), shifted.operator()<2>());
}
