#pragma once
// What every container's header makes visible.
#include <bits/algorithm_base.h>
#include <bits/function_objects.h>
#include <bits/standard.h>
#include <bits/standard_errors.h>
#include <new>
#if __cplusplus >= 201703L
#include <cstddef>
#endif

// The steps and comparisons of an iterator whose member `at` has them already. `Other` is what it is compared with.
#define __WS_RANDOM_ACCESS(Self, Other) \
  Self &operator++() { return ++at, *this; } \
  Self &operator--() { return --at, *this; } \
  Self operator++(int) { return Self(at++); } \
  Self operator--(int) { return Self(at--); } \
  Self &operator+=(ptrdiff_t n) { return at += n, *this; } \
  Self &operator-=(ptrdiff_t n) { return at -= n, *this; } \
  Self operator+(ptrdiff_t n) const { return Self(at + n); } \
  Self operator-(ptrdiff_t n) const { return Self(at - n); } \
  friend Self operator+(ptrdiff_t n, const Self &it) { return it + n; } \
  ptrdiff_t operator-(const Other &other) const { return at - other.at; } \
  bool operator==(const Other &other) const { return at == other.at; } \
  bool operator!=(const Other &other) const { return at != other.at; } \
  bool operator<(const Other &other) const { return at < other.at; } \
  bool operator>(const Other &other) const { return at > other.at; } \
  bool operator<=(const Other &other) const { return at <= other.at; } \
  bool operator>=(const Other &other) const { return at >= other.at; }

// For a container that takes an `Allocator` only so that templates written for it match.
#define __WS_USUAL_ALLOCATOR(...) \
  __WS_LACKED_UNLESS((__is_same(Allocator, allocator<__VA_ARGS__>)), "an allocator of one's own in any container but std::vector"); \
  typedef Allocator allocator_type; \
  Allocator get_allocator() const { return Allocator(); }

namespace std {
template <class T> struct allocator {
  typedef T value_type, *pointer, &reference;
  typedef const T *const_pointer, &const_reference;
  typedef size_t size_type;
  typedef ptrdiff_t difference_type;
  template <class U> struct rebind { typedef allocator<U> other; };
  allocator() noexcept {}
  template <class U> allocator(const allocator<U> &) noexcept {}
  T *allocate(size_t count) {
    if (count > ~0UL / 2 / sizeof(T)) {
      __WS_THROW("St20bad_array_new_length", "std::bad_array_new_length", bad_array_new_length());
    }
    return (T *)::operator new(count * sizeof(T));
  }
  void deallocate(T *block, size_t) { free((void *)block); }
  template <class U, class... Args> void construct(U *place, Args &&...args) {
    ::new ((void *)place) U(static_cast<Args &&>(args)...);
  }
  template <class U> void destroy(U *object) { object->~U(); }
  template <class U> bool operator==(const allocator<U> &) const { return true; }
  template <class U> bool operator!=(const allocator<U> &) const { return false; }
};

template <class I> class reverse_iterator {
  I after;

public:
  typedef __ws::CategoryOf<I> iterator_category;
  typedef __ws::ValueOf<I> value_type;
  typedef I iterator_type;
  typedef ptrdiff_t difference_type;
  typedef typename iterator_traits<I>::pointer pointer;
  typedef typename iterator_traits<I>::reference reference;

  reverse_iterator() : after() {}
  explicit reverse_iterator(I it) : after(it) {}
  template <class J> reverse_iterator(const reverse_iterator<J> &other) : after(other.base()) {}
  I base() const { return after; }
  reference operator*() const {
    I it = after;
    return *--it;
  }
  pointer operator->() const { return __builtin_addressof(**this); }
  reference operator[](ptrdiff_t n) const { return after[-n - 1]; }
  reverse_iterator &operator++() { return --after, *this; }
  reverse_iterator &operator--() { return ++after, *this; }
  reverse_iterator operator++(int) { return reverse_iterator(after--); }
  reverse_iterator operator--(int) { return reverse_iterator(after++); }
  reverse_iterator &operator+=(ptrdiff_t n) { return after -= n, *this; }
  reverse_iterator &operator-=(ptrdiff_t n) { return after += n, *this; }
  reverse_iterator operator+(ptrdiff_t n) const { return reverse_iterator(after - n); }
  reverse_iterator operator-(ptrdiff_t n) const { return reverse_iterator(after + n); }
  template <class J> ptrdiff_t operator-(const reverse_iterator<J> &other) const { return other.base() - after; }
  template <class J> bool operator==(const reverse_iterator<J> &other) const { return after == other.base(); }
  template <class J> bool operator!=(const reverse_iterator<J> &other) const { return after != other.base(); }
  template <class J> bool operator<(const reverse_iterator<J> &other) const { return after > other.base(); }
  template <class J> bool operator>(const reverse_iterator<J> &other) const { return after < other.base(); }
  template <class J> bool operator<=(const reverse_iterator<J> &other) const { return after >= other.base(); }
  template <class J> bool operator>=(const reverse_iterator<J> &other) const { return after <= other.base(); }
};
template <class I> reverse_iterator<I> operator+(ptrdiff_t n, const reverse_iterator<I> &it) { return it + n; }
template <class I> reverse_iterator<I> make_reverse_iterator(I it) { return reverse_iterator<I>(it); }
}

namespace __ws {
// An iterator whose only work is in its assignment.
template <class Self> struct Output : std::iterator<std::output_iterator_tag, void, void, void, void> {
  Self &operator*() { return *static_cast<Self *>(this); }
  Self &operator++() { return *static_cast<Self *>(this); }
  Self &operator++(int) { return *static_cast<Self *>(this); }
};

template <class T> void destroy(T *first, T *last) {
  if constexpr (!__has_trivial_destructor(T))
    for (; first != last; ++first) first->~T();
}
}

namespace std {
template <class C> class back_insert_iterator : public __ws::Output<back_insert_iterator<C>> {
  C *container;

public:
  explicit back_insert_iterator(C &target) : container(&target) {}
  back_insert_iterator &operator=(const typename C::value_type &x) { return container->push_back(x), *this; }
  back_insert_iterator &operator=(typename C::value_type &&x) { return container->push_back(std::move(x)), *this; }
};
template <class C> back_insert_iterator<C> back_inserter(C &target) { return back_insert_iterator<C>(target); }

template <class C> class front_insert_iterator : public __ws::Output<front_insert_iterator<C>> {
  C *container;

public:
  explicit front_insert_iterator(C &target) : container(&target) {}
  front_insert_iterator &operator=(const typename C::value_type &x) { return container->push_front(x), *this; }
  front_insert_iterator &operator=(typename C::value_type &&x) { return container->push_front(std::move(x)), *this; }
};
template <class C> front_insert_iterator<C> front_inserter(C &target) { return front_insert_iterator<C>(target); }

template <class C> class insert_iterator : public __ws::Output<insert_iterator<C>> {
  C *container;
  typename C::iterator place;

public:
  insert_iterator(C &target, typename C::iterator at) : container(&target), place(at) {}
  insert_iterator &operator=(const typename C::value_type &x) {
    place = container->insert(place, x);
    return ++place, *this;
  }
  insert_iterator &operator=(typename C::value_type &&x) {
    place = container->insert(place, std::move(x));
    return ++place, *this;
  }
};
template <class C> insert_iterator<C> inserter(C &target, typename C::iterator at) {
  return insert_iterator<C>(target, at);
}

template <class I>
class move_iterator : public iterator<__ws::CategoryOf<I>, __ws::ValueOf<I>, ptrdiff_t, I, __ws::ValueOf<I> &&> {
  I at;

public:
  move_iterator() : at() {}
  explicit move_iterator(I it) : at(it) {}
  I base() const { return at; }
  decltype(auto) operator*() const {
    if constexpr (is_reference_v<decltype(*at)>) return std::move(*at);
    else return *at;
  }
  I operator->() const { return at; }
  decltype(auto) operator[](ptrdiff_t n) const { return *(*this + n); }
  __WS_RANDOM_ACCESS(move_iterator, move_iterator)
};
template <class I> move_iterator<I> make_move_iterator(I it) { return move_iterator<I>(it); }

template <class C> constexpr auto begin(C &range) -> decltype(range.begin()) { return range.begin(); }
template <class C> constexpr auto begin(const C &range) -> decltype(range.begin()) { return range.begin(); }
template <class C> constexpr auto end(C &range) -> decltype(range.end()) { return range.end(); }
template <class C> constexpr auto end(const C &range) -> decltype(range.end()) { return range.end(); }
template <class T, size_t N> constexpr T *begin(T (&elements)[N]) { return elements; }
template <class T, size_t N> constexpr T *end(T (&elements)[N]) { return elements + N; }
template <class C> constexpr auto cbegin(const C &range) { return std::begin(range); }
template <class C> constexpr auto cend(const C &range) { return std::end(range); }
template <class C> auto rbegin(C &range) { return std::make_reverse_iterator(std::end(range)); }
template <class C> auto rend(C &range) { return std::make_reverse_iterator(std::begin(range)); }
template <class C> auto crbegin(const C &range) { return std::rbegin(range); }
template <class C> auto crend(const C &range) { return std::rend(range); }
template <class C> constexpr auto size(const C &range) -> decltype(range.size()) { return range.size(); }
template <class T, size_t N> constexpr size_t size(const T (&)[N]) { return N; }
template <class C> constexpr auto empty(const C &range) -> decltype(range.empty()) { return range.empty(); }
template <class T, size_t N> constexpr bool empty(const T (&)[N]) { return false; }
template <class T> constexpr bool empty(initializer_list<T> values) { return values.size() == 0; }
template <class T> constexpr const T *data(initializer_list<T> values) { return values.begin(); }
template <class C> constexpr auto data(C &range) -> decltype(range.data()) { return range.data(); }
template <class T, size_t N> constexpr T *data(T (&elements)[N]) { return elements; }

// A container that declares `__compared` is compared element by element.
template <class C> typename C::__compared operator==(const C &a, const C &b) {
  return a.size() == b.size() && std::equal(a.begin(), a.end(), b.begin());
}
template <class C> typename C::__compared operator<(const C &a, const C &b) {
  return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end());
}
template <class C> typename C::__compared operator!=(const C &a, const C &b) { return !(a == b); }
template <class C> typename C::__compared operator>(const C &a, const C &b) { return b < a; }
template <class C> typename C::__compared operator<=(const C &a, const C &b) { return !(b < a); }
template <class C> typename C::__compared operator>=(const C &a, const C &b) { return !(a < b); }
}

namespace __ws {
// The types and the lesser iterators of a container, all made from its begin() and end().
template <class Self, class T, class Iterator, class ConstIterator> struct Container {
  typedef T value_type;
  typedef size_t size_type;
  typedef ptrdiff_t difference_type;
  typedef T &reference;
  typedef const T &const_reference;
  typedef T *pointer;
  typedef const T *const_pointer;
  typedef Iterator iterator;
  typedef ConstIterator const_iterator;
  typedef std::reverse_iterator<Iterator> reverse_iterator;
  typedef std::reverse_iterator<ConstIterator> const_reverse_iterator;

  ConstIterator cbegin() const { return static_cast<const Self *>(this)->begin(); }
  ConstIterator cend() const { return static_cast<const Self *>(this)->end(); }
  reverse_iterator rbegin() { return reverse_iterator(static_cast<Self *>(this)->end()); }
  reverse_iterator rend() { return reverse_iterator(static_cast<Self *>(this)->begin()); }
  const_reverse_iterator rbegin() const { return crbegin(); }
  const_reverse_iterator rend() const { return crend(); }
  const_reverse_iterator crbegin() const { return const_reverse_iterator(cend()); }
  const_reverse_iterator crend() const { return const_reverse_iterator(cbegin()); }
  size_t max_size() const { return ~0UL / 2 / sizeof(T); }
};
}
