#pragma once
#include <array>

namespace std {
template <class T, size_t N, size_t... I> constexpr array<T, N> __to_array(const T (&values)[N], index_sequence<I...>) {
  return {{values[I]...}};
}
template <class T, size_t N> constexpr array<T, N> to_array(const T (&values)[N]) {
  return std::__to_array(values, make_index_sequence<N>());
}
}
