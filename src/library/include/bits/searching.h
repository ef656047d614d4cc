#pragma once
// The algorithms that only look.
#include <bits/algorithm_base.h>

namespace std {
template <class I, class T> I find(I first, I last, const T &value) {
  auto it = __ws::raw(first), end = __ws::raw(last);
  while (it != end && !(*it == value)) ++it;
  return I(it);
}
template <class I, class Test> I find_if(I first, I last, Test test) {
  auto it = __ws::raw(first), end = __ws::raw(last);
  while (it != end && !test(*it)) ++it;
  return I(it);
}
template <class I, class Test> I find_if_not(I first, I last, Test test) {
  auto it = __ws::raw(first), end = __ws::raw(last);
  while (it != end && test(*it)) ++it;
  return I(it);
}
template <class I, class Test> bool all_of(I first, I last, Test test) {
  return std::find_if_not(first, last, test) == last;
}
template <class I, class Test> bool any_of(I first, I last, Test test) {
  return std::find_if(first, last, test) != last;
}
template <class I, class Test> bool none_of(I first, I last, Test test) {
  return std::find_if(first, last, test) == last;
}
template <class I, class Test> bool is_partitioned(I first, I last, Test test) {
  return std::none_of(std::find_if_not(first, last, test), last, test);
}

template <class I, class T> ptrdiff_t count(I first, I last, const T &value) {
  ptrdiff_t found = 0;
  for (auto it = __ws::raw(first), end = __ws::raw(last); it != end; ++it)
    if (*it == value) found++;
  return found;
}
template <class I, class Test> ptrdiff_t count_if(I first, I last, Test test) {
  ptrdiff_t found = 0;
  for (auto it = __ws::raw(first), end = __ws::raw(last); it != end; ++it)
    if (test(*it)) found++;
  return found;
}

template <class I, class Same = __ws::Equal> I adjacent_find(I first, I last, Same same = Same()) {
  if (first == last) return last;
  for (I next = first; ++next != last; first = next)
    if (same(*first, *next)) return first;
  return last;
}
template <class A, class B, class Same = __ws::Equal>
A find_first_of(A first, A last, B set, B set_last, Same same = Same()) {
  for (; first != last; ++first)
    for (B member = set; member != set_last; ++member)
      if (same(*first, *member)) return first;
  return last;
}
template <class A, class B, class Same = __ws::Equal>
A search(A first, A last, B part, B part_last, Same same = Same()) {
  while (first != last && std::mismatch(first, last, part, part_last, same).second != part_last) ++first;
  return first;
}
template <class A, class B, class Same = __ws::Equal>
A find_end(A first, A last, B part, B part_last, Same same = Same()) {
  A found = last;
  while (part != part_last && (first = std::search(first, last, part, part_last, same)) != last) found = first++;
  return found;
}
template <class I, class T, class Same = __ws::Equal>
I search_n(I first, I last, ptrdiff_t count, const T &value, Same same = Same()) {
  ptrdiff_t run = 0;
  for (I it = first; run < count && it != last;) {
    if (same(*it++, value)) run++;
    else run = 0, first = it;
  }
  return run < count ? last : first;
}
template <class A, class B, class Same> bool is_permutation(A first, A last, B other, B other_last, Same same) {
  for (A it = first; it != last; ++it) {
    auto is_same = [&](const auto &x) { return same(*it, x); };
    if (std::count_if(first, last, is_same) != std::count_if(other, other_last, is_same)) return false;
  }
  return std::distance(first, last) == std::distance(other, other_last);
}
template <class A, class B> bool is_permutation(A first, A last, B other, B other_last) {
  return std::is_permutation(first, last, other, other_last, __ws::Equal());
}
template <class A, class B, class Same = __ws::Equal> bool is_permutation(A first, A last, B other, Same same = Same()) {
  return std::is_permutation(first, last, other, std::next(other, std::distance(first, last)), same);
}

template <class I, class Order = __ws::Less> constexpr I min_element(I first, I last, Order less = Order()) {
  auto it = __ws::raw(first), end = __ws::raw(last), best = it;
  if (it != end)
    while (++it != end)
      if (less(*it, *best)) best = it;
  return I(best);
}
template <class I, class Order = __ws::Less> constexpr I max_element(I first, I last, Order less = Order()) {
  auto it = __ws::raw(first), end = __ws::raw(last), best = it;
  if (it != end)
    while (++it != end)
      if (less(*best, *it)) best = it;
  return I(best);
}
// The first of the least, but the last of the greatest.
template <class I, class Order = __ws::Less>
constexpr pair<I, I> minmax_element(I first, I last, Order less = Order()) {
  auto it = __ws::raw(first), end = __ws::raw(last), least = it, greatest = it;
  for (; it != end; ++it) {
    if (less(*it, *least)) least = it;
    if (!less(*it, *greatest)) greatest = it;
  }
  return pair<I, I>(I(least), I(greatest));
}

template <class T> constexpr T min(initializer_list<T> values) {
  return *std::min_element(values.begin(), values.end());
}
template <class T> constexpr T max(initializer_list<T> values) {
  return *std::max_element(values.begin(), values.end());
}
template <class T, class Order> constexpr T min(initializer_list<T> values, Order less) {
  return *std::min_element(values.begin(), values.end(), less);
}
template <class T, class Order> constexpr T max(initializer_list<T> values, Order less) {
  return *std::max_element(values.begin(), values.end(), less);
}
template <class T, class Order = __ws::Less>
constexpr pair<const T &, const T &> minmax(const T &a, const T &b, Order less = Order()) {
  return less(b, a) ? pair<const T &, const T &>(b, a) : pair<const T &, const T &>(a, b);
}
template <class T, class Order = __ws::Less> constexpr pair<T, T> minmax(initializer_list<T> values, Order less = Order()) {
  auto ends = std::minmax_element(values.begin(), values.end(), less);
  return pair<T, T>(*ends.first, *ends.second);
}
template <class T, class Order> constexpr const T &clamp(const T &value, const T &low, const T &high, Order less) {
  return less(value, low) ? low : less(high, value) ? high : value;
}
template <class T> constexpr const T &clamp(const T &value, const T &low, const T &high) {
  return value < low ? low : high < value ? high : value;
}
}
