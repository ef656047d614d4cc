#pragma once
#include <type_traits>

namespace std {
template <class A, class R> struct unary_function { typedef A argument_type; typedef R result_type; };
template <class A, class B, class R> struct binary_function {
  typedef A first_argument_type;
  typedef B second_argument_type;
  typedef R result_type;
};

template <class T = void> struct plus {
  constexpr T operator()(const T &a, const T &b) const { return a + b; }
};
template <> struct plus<void> {
  template <class A, class B> constexpr auto operator()(A &&a, B &&b) const { return a + b; }
};
template <class T = void> struct minus {
  constexpr T operator()(const T &a, const T &b) const { return a - b; }
};
template <> struct minus<void> {
  template <class A, class B> constexpr auto operator()(A &&a, B &&b) const { return a - b; }
};
template <class T = void> struct multiplies {
  constexpr T operator()(const T &a, const T &b) const { return a * b; }
};
template <> struct multiplies<void> {
  template <class A, class B> constexpr auto operator()(A &&a, B &&b) const { return a * b; }
};
template <class T = void> struct divides {
  constexpr T operator()(const T &a, const T &b) const { return a / b; }
};
template <> struct divides<void> {
  template <class A, class B> constexpr auto operator()(A &&a, B &&b) const { return a / b; }
};
template <class T = void> struct modulus {
  constexpr T operator()(const T &a, const T &b) const { return a % b; }
};
template <> struct modulus<void> {
  template <class A, class B> constexpr auto operator()(A &&a, B &&b) const { return a % b; }
};
template <class T = void> struct bit_and {
  constexpr T operator()(const T &a, const T &b) const { return a & b; }
};
template <> struct bit_and<void> {
  template <class A, class B> constexpr auto operator()(A &&a, B &&b) const { return a & b; }
};
template <class T = void> struct bit_or {
  constexpr T operator()(const T &a, const T &b) const { return a | b; }
};
template <> struct bit_or<void> {
  template <class A, class B> constexpr auto operator()(A &&a, B &&b) const { return a | b; }
};
template <class T = void> struct bit_xor {
  constexpr T operator()(const T &a, const T &b) const { return a ^ b; }
};
template <> struct bit_xor<void> {
  template <class A, class B> constexpr auto operator()(A &&a, B &&b) const { return a ^ b; }
};
template <class T = void> struct equal_to {
  constexpr bool operator()(const T &a, const T &b) const { return a == b; }
};
template <> struct equal_to<void> {
  template <class A, class B> constexpr auto operator()(A &&a, B &&b) const { return a == b; }
};
template <class T = void> struct not_equal_to {
  constexpr bool operator()(const T &a, const T &b) const { return a != b; }
};
template <> struct not_equal_to<void> {
  template <class A, class B> constexpr auto operator()(A &&a, B &&b) const { return a != b; }
};
template <class T = void> struct less {
  constexpr bool operator()(const T &a, const T &b) const { return a < b; }
};
template <> struct less<void> {
  template <class A, class B> constexpr auto operator()(A &&a, B &&b) const { return a < b; }
};
template <class T = void> struct greater {
  constexpr bool operator()(const T &a, const T &b) const { return a > b; }
};
template <> struct greater<void> {
  template <class A, class B> constexpr auto operator()(A &&a, B &&b) const { return a > b; }
};
template <class T = void> struct less_equal {
  constexpr bool operator()(const T &a, const T &b) const { return a <= b; }
};
template <> struct less_equal<void> {
  template <class A, class B> constexpr auto operator()(A &&a, B &&b) const { return a <= b; }
};
template <class T = void> struct greater_equal {
  constexpr bool operator()(const T &a, const T &b) const { return a >= b; }
};
template <> struct greater_equal<void> {
  template <class A, class B> constexpr auto operator()(A &&a, B &&b) const { return a >= b; }
};
template <class T = void> struct logical_and {
  constexpr bool operator()(const T &a, const T &b) const { return a && b; }
};
template <> struct logical_and<void> {
  template <class A, class B> constexpr auto operator()(A &&a, B &&b) const { return a && b; }
};
template <class T = void> struct logical_or {
  constexpr bool operator()(const T &a, const T &b) const { return a || b; }
};
template <> struct logical_or<void> {
  template <class A, class B> constexpr auto operator()(A &&a, B &&b) const { return a || b; }
};
template <class T = void> struct negate {
  constexpr T operator()(const T &a) const { return -a; }
};
template <> struct negate<void> {
  template <class A> constexpr auto operator()(A &&a) const { return -a; }
};
template <class T = void> struct logical_not {
  constexpr bool operator()(const T &a) const { return !a; }
};
template <> struct logical_not<void> {
  template <class A> constexpr auto operator()(A &&a) const { return !a; }
};
template <class T = void> struct bit_not {
  constexpr T operator()(const T &a) const { return ~a; }
};
template <> struct bit_not<void> {
  template <class A> constexpr auto operator()(A &&a) const { return ~a; }
};
}

namespace __ws {
size_t hash_bytes(const void *bytes, size_t size);
}

namespace std {
template <class T> struct hash {
  size_t operator()(T value) const noexcept {
    if constexpr (is_floating_point_v<T>) return value == 0 ? 0 : __ws::hash_bytes(&value, sizeof value);
    else return (size_t)value;
  }
};

template <class T> class reference_wrapper {
  T *target;

public:
  typedef T type;
  reference_wrapper(T &object) noexcept : target(__builtin_addressof(object)) {}
  operator T &() const noexcept { return *target; }
  T &get() const noexcept { return *target; }
  template <class... Args> decltype(auto) operator()(Args &&...args) const {
    return (*target)(static_cast<Args &&>(args)...);
  }
};
template <class T> reference_wrapper<T> ref(T &object) noexcept { return reference_wrapper<T>(object); }
template <class T> reference_wrapper<const T> cref(const T &object) noexcept {
  return reference_wrapper<const T>(object);
}
}
