#pragma once
#include <utility>

namespace std {
struct input_iterator_tag {};
struct output_iterator_tag {};
struct forward_iterator_tag : input_iterator_tag {};
struct bidirectional_iterator_tag : forward_iterator_tag {};
struct random_access_iterator_tag : bidirectional_iterator_tag {};

template <class Category, class T, class Distance = ptrdiff_t, class Pointer = T *, class Reference = T &>
struct iterator {
  typedef Category iterator_category;
  typedef T value_type;
  typedef Distance difference_type;
  typedef Pointer pointer;
  typedef Reference reference;
};

template <class I>
struct iterator_traits : iterator<typename I::iterator_category, typename I::value_type, typename I::difference_type,
                                  typename I::pointer, typename I::reference> {};
template <class T>
struct iterator_traits<T *> : iterator<random_access_iterator_tag, remove_cv_t<T>, ptrdiff_t, T *, T &> {};

// The iterator of vector and string. It lives in std so that an unqualified `sort(v.begin(), v.end())` is found.
template <class T> struct __iterator {
  typedef random_access_iterator_tag iterator_category;
  typedef remove_cv_t<T> value_type;
  typedef ptrdiff_t difference_type;
  typedef T *pointer;
  typedef T &reference;
  T *at;

  __iterator() : at(nullptr) {}
  explicit __iterator(T *element) : at(element) {}
  template <class U, enable_if_t<__is_same(const U, T), int> = 0>
  __iterator(const __iterator<U> &other) : at(other.at) {}

  T *base() const { return at; }
  T &operator*() const { return *at; }
  T *operator->() const { return at; }
  T &operator[](ptrdiff_t n) const { return at[n]; }
  __iterator &operator++() { return ++at, *this; }
  __iterator &operator--() { return --at, *this; }
  __iterator operator++(int) { return __iterator(at++); }
  __iterator operator--(int) { return __iterator(at--); }
  __iterator &operator+=(ptrdiff_t n) { return at += n, *this; }
  __iterator &operator-=(ptrdiff_t n) { return at -= n, *this; }
  __iterator operator+(ptrdiff_t n) const { return __iterator(at + n); }
  __iterator operator-(ptrdiff_t n) const { return __iterator(at - n); }
  template <class U> ptrdiff_t operator-(const __iterator<U> &other) const { return at - other.at; }
  template <class U> bool operator==(const __iterator<U> &other) const { return at == other.at; }
  template <class U> bool operator!=(const __iterator<U> &other) const { return at != other.at; }
  template <class U> bool operator<(const __iterator<U> &other) const { return at < other.at; }
  template <class U> bool operator>(const __iterator<U> &other) const { return at > other.at; }
  template <class U> bool operator<=(const __iterator<U> &other) const { return at <= other.at; }
  template <class U> bool operator>=(const __iterator<U> &other) const { return at >= other.at; }
};
template <class T> __iterator<T> operator+(ptrdiff_t n, const __iterator<T> &it) { return it + n; }
}

namespace __ws {
template <class I> using ValueOf = typename std::iterator_traits<I>::value_type;
template <class I> using CategoryOf = typename std::iterator_traits<I>::iterator_category;
template <class I>
inline constexpr bool is_random_access = __is_base_of(std::random_access_iterator_tag, CategoryOf<I>);
template <class I> inline constexpr bool is_multipass = __is_base_of(std::forward_iterator_tag, CategoryOf<I>);
template <class I> using IfIterator = std::enable_if_t<!std::is_arithmetic_v<I> && !__is_enum(I), int>;

// Loops run on the pointer inside an iterator, which costs no calls. `I(raw(it))` is `it` again.
template <class I> constexpr I raw(I it) { return it; }
template <class T> T *raw(std::__iterator<T> it) { return it.at; }
}

namespace std {
template <class I> constexpr ptrdiff_t distance(I first, I last) {
  if constexpr (__ws::is_random_access<I>) {
    return last - first;
  } else {
    ptrdiff_t count = 0;
    for (; first != last; ++first) count++;
    return count;
  }
}

template <class I, class Distance> constexpr void advance(I &it, Distance n) {
  if constexpr (__ws::is_random_access<I>) {
    it += n;
  } else {
    for (; n > 0; n--) ++it;
    if constexpr (__is_base_of(bidirectional_iterator_tag, __ws::CategoryOf<I>))
      for (; n < 0; n++) --it;
  }
}
template <class I> constexpr I next(I it, typename iterator_traits<I>::difference_type n = 1) {
  std::advance(it, n);
  return it;
}
template <class I> constexpr I prev(I it, typename iterator_traits<I>::difference_type n = 1) {
  std::advance(it, -n);
  return it;
}
}
