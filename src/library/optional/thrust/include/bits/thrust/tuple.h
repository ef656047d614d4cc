// Pairs and tuples that kernels can use too. They mix with those of cuda::std, which in CUDA 13 are the same types.
#pragma once
#include <bits/libcudacxx/std.h>
#include <bits/thrust/parallel/elements.h>

namespace __ws::parallel {
template <size_t I, class T> struct Leaf {
  T value;
  __WS_BOTH constexpr Leaf() : value() {}
  template <class U> __WS_BOTH constexpr Leaf(int, U &&given) : value(static_cast<U &&>(given)) {}
};
template <size_t I, class T> struct Leaf<I, T &> {
  T &value;
  __WS_BOTH constexpr Leaf(int, T &given) : value(given) {}
  Leaf(const Leaf &) = default;
  __WS_BOTH Leaf &operator=(const Leaf &other) { return value = other.value, *this; }
};
template <size_t I, class T> __WS_BOTH constexpr T &leaf(Leaf<I, T> &of) { return of.value; }
template <size_t I, class T> __WS_BOTH constexpr const T &leaf(const Leaf<I, T> &of) { return of.value; }

template <class Indices, class... Types> struct Leaves;
template <size_t... I, class... Types> struct Leaves<std::index_sequence<I...>, Types...> : Leaf<I, Types>... {
  __WS_BOTH constexpr Leaves() {}
  template <class... Given>
  __WS_BOTH constexpr Leaves(int, Given &&...given) : Leaf<I, Types>(0, static_cast<Given &&>(given))... {}
  template <class Other> __WS_BOTH constexpr Leaves(const Other *other) : Leaf<I, Types>(0, parallel::leaf<I>(*other))... {}
  template <class... U> __WS_BOTH constexpr Leaves(const std::tuple<U...> *other) : Leaf<I, Types>(0, std::get<I>(*other))... {}
  template <class Other> __WS_BOTH constexpr Other __as() const { return Other(parallel::leaf<I>(*this)...); }
  template <class Other> __WS_BOTH void __assign(const Other &other) {
    ((void)(parallel::leaf<I>(*this) = parallel::leaf<I>(other)), ...);
  }
  template <class Other> __WS_BOTH constexpr bool __equals(const Other &other) const {
    return (true && ... && (parallel::leaf<I>(*this) == parallel::leaf<I>(other)));
  }
};

template <size_t I, size_t Count, class A, class B> __WS_BOTH constexpr bool leaves_less(const A &a, const B &b) {
  if constexpr (I == Count) return false;
  else
    return parallel::leaf<I>(a) < parallel::leaf<I>(b) ||
           (!(parallel::leaf<I>(b) < parallel::leaf<I>(a)) && parallel::leaves_less<I + 1, Count>(a, b));
}

template <class... Types> struct List {};
template <class To, class From, class = void> inline constexpr bool all_fit = false;
template <class... To, class... From>
inline constexpr bool all_fit<List<To...>, List<From...>, std::enable_if_t<sizeof...(To) == sizeof...(From)>> =
    (true && ... && __is_constructible(To, From));
}

// The other four comparisons, from `==` and `<`.
#define __WS_ORDERED(Other, ...) \
  template <__VA_ARGS__> __WS_BOTH constexpr bool operator!=(const Other &other) const { return !(*this == other); } \
  template <__VA_ARGS__> __WS_BOTH constexpr bool operator>(const Other &other) const { return other < *this; } \
  template <__VA_ARGS__> __WS_BOTH constexpr bool operator<=(const Other &other) const { return !(other < *this); } \
  template <__VA_ARGS__> __WS_BOTH constexpr bool operator>=(const Other &other) const { return !(*this < other); }

namespace thrust {
template <class A, class B> struct pair {
  typedef A first_type;
  typedef B second_type;
  A first;
  B second;

  __WS_BOTH constexpr pair() : first(), second() {}
  __WS_BOTH constexpr pair(const A &a, const B &b) : first(a), second(b) {}
  template <class X, class Y> __WS_BOTH constexpr pair(const pair<X, Y> &other) : first(other.first), second(other.second) {}
  template <class X, class Y> constexpr pair(const std::pair<X, Y> &other) : first(other.first), second(other.second) {}
  constexpr operator std::pair<A, B>() const { return {first, second}; }

  template <class... U> __WS_BOTH constexpr bool operator==(const pair<U...> &other) const {
    return first == other.first && second == other.second;
  }
  template <class... U> __WS_BOTH constexpr bool operator<(const pair<U...> &other) const {
    return first < other.first || (!(other.first < first) && second < other.second);
  }
  __WS_ORDERED(pair<U...>, class... U)
};
template <class A, class B> pair(A, B) -> pair<A, B>;
template <class A, class B> __WS_BOTH constexpr pair<A, B> make_pair(A a, B b) { return pair<A, B>(a, b); }

template <class... Types> class tuple : public __ws::parallel::Leaves<std::index_sequence_for<Types...>, Types...> {
  typedef __ws::parallel::Leaves<std::index_sequence_for<Types...>, Types...> __leaves;
  template <class... From>
  using __if_fits = std::enable_if_t<__ws::parallel::all_fit<__ws::parallel::List<Types...>, __ws::parallel::List<From...>>, int>;

public:
  __WS_BOTH constexpr tuple() {}
  template <class... U, __if_fits<U...> = 0> __WS_BOTH constexpr tuple(U &&...values) : __leaves(0, static_cast<U &&>(values)...) {}
  template <class... U, __if_fits<const U &...> = 0> __WS_BOTH constexpr tuple(const tuple<U...> &other) : __leaves(&other) {}
  template <class... U, __if_fits<const U &...> = 0> __WS_BOTH constexpr tuple(const std::tuple<U...> &other) : __leaves(&other) {}
  template <class A, class B, __if_fits<const A &, const B &> = 0>
  __WS_BOTH constexpr tuple(const pair<A, B> &both) : __leaves(0, both.first, both.second) {}

  template <class... U> __WS_BOTH tuple &operator=(const tuple<U...> &other) { return this->__assign(other), *this; }
  template <class A, class B> __WS_BOTH tuple &operator=(const pair<A, B> &both) {
    return *this = tuple<const A &, const B &>(both.first, both.second);
  }
  template <class... U> __WS_BOTH tuple &operator=(const std::tuple<U...> &other) { return *this = tuple<const U &...>(other); }
  template <class... U, std::enable_if_t<sizeof...(U) == sizeof...(Types), int> = 0> __WS_BOTH constexpr operator std::tuple<U...>() const {
    return this->template __as<std::tuple<U...>>();
  }
  template <size_t I> __WS_BOTH constexpr decltype(auto) get() { return __ws::parallel::leaf<I>(*this); }
  template <size_t I> __WS_BOTH constexpr decltype(auto) get() const { return __ws::parallel::leaf<I>(*this); }

  template <class... U> __WS_BOTH constexpr bool operator==(const tuple<U...> &other) const { return this->__equals(other); }
  template <class... U> __WS_BOTH constexpr bool operator<(const tuple<U...> &other) const {
    return __ws::parallel::leaves_less<0, sizeof...(Types)>(*this, other);
  }
  __WS_ORDERED(tuple<U...>, class... U)
};
template <class... Types> tuple(Types...) -> tuple<Types...>;

template <class... Types> __WS_BOTH constexpr tuple<Types...> make_tuple(Types... values) { return tuple<Types...>(values...); }
template <class... Types> __WS_BOTH constexpr tuple<Types &...> tie(Types &...targets) { return tuple<Types &...>(targets...); }
}

namespace __ws::parallel {
template <size_t I, class T> Identity<T> type_of_leaf(const Leaf<I, T> *);
}

namespace std {
template <class... Types> struct tuple_size<thrust::tuple<Types...>> : integral_constant<size_t, sizeof...(Types)> {};
template <size_t I, class... Types> struct tuple_element<I, thrust::tuple<Types...>> {
  typedef typename decltype(__ws::parallel::type_of_leaf<I>((thrust::tuple<Types...> *)nullptr))::type type;
};

#define __WS_GET(Reference) \
  template <size_t I, class... Types> __WS_BOTH constexpr decltype(auto) get(thrust::tuple<Types...> Reference all) { \
    return __ws::parallel::leaf<I>(all); \
  }
__WS_GET(&)
__WS_GET(&&)
__WS_GET(const &)
template <size_t I, class A, class B> __WS_BOTH constexpr auto &get(thrust::pair<A, B> &both) {
  if constexpr (I == 0) return both.first;
  else return both.second;
}
template <size_t I, class A, class B> __WS_BOTH constexpr const auto &get(const thrust::pair<A, B> &both) {
  return std::get<I>(const_cast<thrust::pair<A, B> &>(both));
}
}

namespace thrust {
using std::get;
using std::tuple_element;
using std::tuple_size;
}
