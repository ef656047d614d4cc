#pragma once
#include <utility>

namespace std {
template <class A, class R> struct unary_function { typedef A argument_type; typedef R result_type; };
template <class A, class B, class R> struct binary_function {
  typedef A first_argument_type;
  typedef B second_argument_type;
  typedef R result_type;
};

#define __WS_BINARY(name, Result, op) \
  template <class T = void> struct name { \
    constexpr Result operator()(const T &a, const T &b) const { return a op b; } \
  }; \
  template <> struct name<void> { \
    typedef void is_transparent; \
    template <class A, class B> constexpr auto operator()(A &&a, B &&b) const { return a op b; } \
  };
#define __WS_UNARY(name, Result, op) \
  template <class T = void> struct name { \
    constexpr Result operator()(const T &a) const { return op a; } \
  }; \
  template <> struct name<void> { \
    template <class A> constexpr auto operator()(A &&a) const { return op a; } \
  };
__WS_BINARY(plus, T, +)
__WS_BINARY(minus, T, -)
__WS_BINARY(multiplies, T, *)
__WS_BINARY(divides, T, /)
__WS_BINARY(modulus, T, %)
__WS_BINARY(bit_and, T, &)
__WS_BINARY(bit_or, T, |)
__WS_BINARY(bit_xor, T, ^)
__WS_BINARY(equal_to, bool, ==)
__WS_BINARY(not_equal_to, bool, !=)
__WS_BINARY(less, bool, <)
__WS_BINARY(greater, bool, >)
__WS_BINARY(less_equal, bool, <=)
__WS_BINARY(greater_equal, bool, >=)
__WS_BINARY(logical_and, bool, &&)
__WS_BINARY(logical_or, bool, ||)
__WS_UNARY(negate, T, -)
__WS_UNARY(bit_not, T, ~)
__WS_UNARY(logical_not, bool, !)
#undef __WS_BINARY
#undef __WS_UNARY
}

namespace __ws {
size_t hash_bytes(const void *bytes, size_t size);
template <class T, class = void> inline constexpr bool hashes_itself = false;
template <class T> inline constexpr bool hashes_itself<T, std::void_t<decltype(std::declval<T>().__hash())>> = true;
}

namespace std {
// A class of the library can be hashed if it has a `__hash`.
template <class T> struct hash {
  size_t operator()(const T &value) const noexcept {
    if constexpr (is_floating_point_v<T>) return value == 0 ? 0 : __ws::hash_bytes(&value, sizeof value);
    else if constexpr (__ws::hashes_itself<T>) return value.__hash();
    else {
      static_assert(!__is_class(T), "std::hash is not defined for this type: specialise it, or give the container a hash function");
      return (size_t)value;
    }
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
    return __ws::invoke(*target, static_cast<Args &&>(args)...);
  }
};
template <class T> reference_wrapper<T> ref(T &object) noexcept { return reference_wrapper<T>(object); }
template <class T> reference_wrapper<const T> cref(const T &object) noexcept {
  return reference_wrapper<const T>(object);
}
}
