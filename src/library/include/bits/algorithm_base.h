#pragma once
// The algorithms that nvcc's implicit headers and every container make visible.
#include <bits/bytes.h>
#include <bits/iterator_base.h>

namespace __ws {
template <class From, class To> inline constexpr bool copies_as_bytes = false;
template <class From, class To>
inline constexpr bool copies_as_bytes<From *, To *> = __is_same(const From, const To) && __is_trivially_copyable(To);

struct Less {
  template <class A, class B> constexpr bool operator()(A &&a, B &&b) const { return a < b; }
};
struct Equal {
  template <class A, class B> constexpr bool operator()(A &&a, B &&b) const { return a == b; }
};
}

namespace std {
template <class T> constexpr const T &min(const T &a, const T &b) { return b < a ? b : a; }
template <class T> constexpr const T &max(const T &a, const T &b) { return a < b ? b : a; }
template <class T, class Less> constexpr const T &min(const T &a, const T &b, Less less) { return less(b, a) ? b : a; }
template <class T, class Less> constexpr const T &max(const T &a, const T &b, Less less) { return less(a, b) ? b : a; }

template <class A, class B> void iter_swap(A a, B b) { swap(*a, *b); }

template <class A, class B> B swap_ranges(A first, A last, B other) {
  for (; first != last; ++first, ++other) swap(*first, *other);
  return other;
}

template <class I, class Out> Out copy(I first, I last, Out result) {
  auto it = __ws::raw(first), end = __ws::raw(last);
  auto out = __ws::raw(result);
  if constexpr (__ws::copies_as_bytes<decltype(it), decltype(out)>) {
    __ws::copy_bytes(out, it, (end - it) * sizeof(*it));
    out += end - it;
  } else {
    for (; it != end; ++it, ++out) *out = *it;
  }
  return Out(out);
}

template <class I, class Out> Out move(I first, I last, Out out) {
  if constexpr (__ws::copies_as_bytes<I, Out>) return std::copy(first, last, out);
  for (; first != last; ++first, ++out) *out = std::move(*first);
  return out;
}

template <class I, class Out> Out copy_backward(I first, I last, Out out) {
  while (first != last) *--out = *--last;
  return out;
}

template <class I, class Out> Out move_backward(I first, I last, Out out) {
  if constexpr (__ws::copies_as_bytes<I, Out>) {
    out -= last - first;
    std::copy(first, last, out);
  } else {
    while (first != last) *--out = std::move(*--last);
  }
  return out;
}

template <class Out, class Count, class T> Out fill_n(Out first, Count count, const T &value) {
  auto out = __ws::raw(first);
  if constexpr (__ws::copies_as_bytes<decltype(out), decltype(out)>) {
    if (count <= 0) return first;
    *out = value;
    __ws::repeat_element((void *)out, sizeof(*out), count);
    out += (size_t)count;
  } else {
    for (long left = count; left > 0; left--, ++out) *out = value;
  }
  return Out(out);
}
template <class I, class T> void fill(I first, I last, const T &value) {
  std::fill_n(first, std::distance(first, last), value);
}

template <class A, class B> pair<A, B> mismatch(A first, A last, B other) {
  auto a = __ws::raw(first), end = __ws::raw(last);
  auto b = __ws::raw(other);
  while (a != end && *a == *b) ++a, ++b;
  return pair<A, B>(A(a), B(b));
}
template <class A, class B, class Same> pair<A, B> mismatch(A first, A last, B other, Same same) {
  while (first != last && same(*first, *other)) ++first, ++other;
  return pair<A, B>(first, other);
}
template <class A, class B, class Same = __ws::Equal>
pair<A, B> mismatch(A first, A last, B other, B other_last, Same same = Same()) {
  while (first != last && other != other_last && same(*first, *other)) ++first, ++other;
  return pair<A, B>(first, other);
}

template <class A, class B> bool equal(A first, A last, B other) {
  return std::mismatch(first, last, other).first == last;
}
template <class A, class B, class Same> bool equal(A first, A last, B other, Same same) {
  return std::mismatch(first, last, other, same).first == last;
}
template <class A, class B> bool equal(A first, A last, B other, B other_last) {
  return std::distance(first, last) == std::distance(other, other_last) && std::equal(first, last, other);
}
template <class A, class B, class Same> bool equal(A first, A last, B other, B other_last, Same same) {
  return std::distance(first, last) == std::distance(other, other_last) && std::equal(first, last, other, same);
}

template <class A, class B, class Less = __ws::Less>
bool lexicographical_compare(A first, A last, B other, B other_last, Less less = Less()) {
  for (; first != last && other != other_last; ++first, ++other) {
    if (less(*first, *other)) return true;
    if (less(*other, *first)) return false;
  }
  return other != other_last;
}

template <class I, class Test> I partition_point(I first, I last, Test test) {
  for (ptrdiff_t count = std::distance(first, last); count > 0;) {
    ptrdiff_t half = count / 2;
    I middle = std::next(first, half);
    if (test(*middle)) first = ++middle, count -= half + 1;
    else count = half;
  }
  return first;
}
template <class I, class T, class Less = __ws::Less>
I lower_bound(I first, I last, const T &value, Less less = Less()) {
  return I(std::partition_point(__ws::raw(first), __ws::raw(last), [&](const auto &x) { return less(x, value); }));
}

// libstdc++'s own, which programs use all the same.
template <class T> constexpr T __gcd(T a, T b) { return b == 0 ? a : std::__gcd(b, T(a % b)); }
template <class T> constexpr T __lg(T n) { return n > 1 ? 1 + std::__lg(T(n / 2)) : 0; }
}
