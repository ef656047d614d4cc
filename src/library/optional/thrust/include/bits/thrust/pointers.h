// Pointers that know which memory they point into, and the operators that all of Thrust's iterators share.
#pragma once
#include <bits/standard.h>
#include <ostream>
#include <bits/thrust/parallel/places.h>

namespace thrust {
// `Self` has `operator[]`, `__advance(n)` and `__position()`. It is in this namespace so that a plain `sort(first, last)` is found.
template <class Self, class Value, class Reference, int System> class __iterator {
  __WS_BOTH Self &__self() { return *static_cast<Self *>(this); }
  __WS_BOTH const Self &__self() const { return *static_cast<const Self *>(this); }

public:
  typedef std::random_access_iterator_tag iterator_category;
  typedef Value value_type;
  typedef ptrdiff_t difference_type;
  typedef Value *pointer;
  typedef Reference reference;
  static constexpr int __system = System;

  __WS_BOTH Reference operator*() const { return __self()[0]; }
  __WS_BOTH Self &operator+=(ptrdiff_t n) { return __self().__advance(n), __self(); }
  __WS_BOTH Self &operator-=(ptrdiff_t n) { return __self().__advance(-n), __self(); }
  __WS_BOTH Self &operator++() { return __self().__advance(1), __self(); }
  __WS_BOTH Self &operator--() { return __self().__advance(-1), __self(); }
  __WS_BOTH Self operator++(int) { return (*this += 1) - 1; }
  __WS_BOTH Self operator--(int) { return (*this -= 1) + 1; }
  __WS_BOTH Self operator+(ptrdiff_t n) const {
    Self moved = __self();
    moved.__advance(n);
    return moved;
  }
  __WS_BOTH Self operator-(ptrdiff_t n) const { return *this + -n; }
  template <class Other, int = Other::__system> __WS_BOTH ptrdiff_t operator-(const Other &other) const {
    return __self().__position() - other.__position();
  }
#define __WS_BY_POSITION(op) \
  template <class Other, int = Other::__system> __WS_BOTH bool operator op(const Other &other) const { \
    return __self().__position() op other.__position(); \
  }
  __WS_EACH_COMPARISON(__WS_BY_POSITION)
};
template <class I, int = I::__system> __WS_BOTH I operator+(ptrdiff_t n, const I &it) { return it + n; }

template <class T> class device_ptr;

// An element in device memory. The host reads and writes it with a copy each time.
template <class T> class device_reference {
public:
  typedef std::remove_const_t<T> value_type;
  typedef device_ptr<T> pointer;
  T *at;

private:
  value_type load() const { return __ws::parallel::fetch(__ws::parallel::Gpu(), at); }
  __device__ value_type load() const { return *at; }
  void store(const value_type &value) const {
    __ws::parallel::move_bytes(__ws::parallel::Gpu(), at, &value, sizeof(T), cudaMemcpyHostToDevice);
  }
  __device__ void store(const value_type &value) const { *at = value; }

public:
  __WS_BOTH explicit device_reference(T *place) : at(place) {}
  __WS_BOTH explicit device_reference(const pointer &place) : at(place.at) {}
  device_reference(const device_reference &) = default;
  template <class U, std::enable_if_t<__is_same(const U, T), int> = 0>
  __WS_BOTH device_reference(const device_reference<U> &other) : at(other.at) {}

  __WS_BOTH operator value_type() const { return load(); }
  __WS_BOTH pointer operator&() const { return pointer(at); }
  __WS_BOTH const device_reference &operator=(const value_type &value) const { return store(value), *this; }
  __WS_BOTH const device_reference &operator=(const device_reference &other) const { return store(other.load()), *this; }
  template <class U> __WS_BOTH const device_reference &operator=(const device_reference<U> &other) const {
    return store(other.load()), *this;
  }
#define __WS_UPDATE(op) \
  __WS_BOTH const device_reference &operator op(const value_type &operand) const { \
    value_type value = load(); \
    value op operand; \
    return *this = value; \
  }
  __WS_UPDATE(+=) __WS_UPDATE(-=) __WS_UPDATE(*=) __WS_UPDATE(/=) __WS_UPDATE(%=)
  __WS_UPDATE(&=) __WS_UPDATE(|=) __WS_UPDATE(^=) __WS_UPDATE(<<=) __WS_UPDATE(>>=)
#define __WS_STEP(op) \
  __WS_BOTH value_type operator op(int) const { \
    value_type value = load(), former = value op; \
    return store(value), former; \
  } \
  __WS_BOTH const device_reference &operator op() const { return (*this) op, *this; }
  __WS_STEP(++) __WS_STEP(--)
  __WS_BOTH void swap(device_reference other) const {
    value_type held = load();
    store(other.load());
    other.store(held);
  }
};
template <class T> __WS_BOTH void swap(device_reference<T> a, device_reference<T> b) { a.swap(b); }
template <class T> std::ostream &operator<<(std::ostream &stream, const device_reference<T> &element) {
  return stream << element.load();
}

template <class Self, class T, class Reference, int System>
class __pointer : public __iterator<Self, std::remove_cv_t<T>, Reference, System> {
public:
  typedef void __contiguous;
  typedef T element_type;
  T *at;

  __WS_BOTH __pointer(T *place) : at(place) {}
  __WS_BOTH T *operator->() const { return at; }
  __WS_BOTH Reference operator[](ptrdiff_t n) const {
    if constexpr (std::is_reference_v<Reference>) return at[n];
    else return Reference(at + n);
  }
  __WS_BOTH void __advance(ptrdiff_t n) { at += n; }
  __WS_BOTH T *__position() const { return at; }
};

#define __WS_POINTER(name, Reference) \
  template <class T> class name : public __pointer<name<T>, T, Reference, __ws::parallel::DEVICE> { \
    typedef __pointer<name, T, Reference, __ws::parallel::DEVICE> __base; \
\
  public: \
    __WS_BOTH name() : __base(nullptr) {} \
    __WS_BOTH name(std::nullptr_t) : __base(nullptr) {} \
    template <class U> __WS_BOTH explicit name(U *place) : __base(static_cast<T *>(place)) {} \
    template <class U, std::enable_if_t<std::is_convertible_v<U *, T *>, int> = 0> \
    __WS_BOTH name(const name<U> &other) : __base(other.at) {} \
    template <class U, std::enable_if_t<!std::is_convertible_v<U *, T *>, long> = 0> \
    __WS_BOTH explicit name(const name<U> &other) : __base(static_cast<T *>(other.at)) {} \
    __WS_BOTH T *get() const { return this->at; } \
    __WS_BOTH explicit operator bool() const { return this->at != nullptr; } \
  }; \
  template <class T> __WS_BOTH bool operator==(const name<T> &pointer, std::nullptr_t) { return !pointer.at; } \
  template <class T> __WS_BOTH bool operator!=(const name<T> &pointer, std::nullptr_t) { return pointer.at; } \
  template <class T> __WS_BOTH T *raw_pointer_cast(const name<T> &pointer) { return pointer.at; } \
  template <class T> std::ostream &operator<<(std::ostream &stream, const name<T> &pointer) { return stream << pointer.at; }
__WS_POINTER(device_ptr, device_reference<T>)
__WS_POINTER(universal_ptr, std::add_lvalue_reference_t<T>)

template <class T> __WS_BOTH T *raw_pointer_cast(T *pointer) { return pointer; }
template <class T> __WS_BOTH device_ptr<T> device_pointer_cast(T *pointer) { return device_ptr<T>(pointer); }
template <class T> __WS_BOTH device_ptr<T> device_pointer_cast(const device_ptr<T> &pointer) { return pointer; }
template <class T> __WS_BOTH decltype(auto) raw_reference_cast(T &&element) {
  if constexpr (__ws::parallel::is_remote<__ws::Bare<T>>) return *element.at;
  else return static_cast<T>(element);
}

namespace detail {
template <class Pointer> using __pointee = std::remove_pointer_t<decltype(__ws::parallel::address_in(std::declval<Pointer>()))>;

// The iterator of the vectors.
template <class Pointer>
class normal_iterator : public __pointer<normal_iterator<Pointer>, __pointee<Pointer>,
                                         typename std::iterator_traits<Pointer>::reference, __ws::parallel::system_of<Pointer>> {
  typedef __pointer<normal_iterator, __pointee<Pointer>, typename std::iterator_traits<Pointer>::reference,
                    __ws::parallel::system_of<Pointer>> __base;

public:
  typedef Pointer pointer;
  __WS_BOTH normal_iterator() : __base(nullptr) {}
  __WS_BOTH normal_iterator(Pointer place) : __base(__ws::parallel::address_in(place)) {}
  template <class Other, std::enable_if_t<std::is_convertible_v<Other, Pointer>, int> = 0>
  __WS_BOTH normal_iterator(const normal_iterator<Other> &other) : __base(other.at) {}
  __WS_BOTH Pointer base() const { return Pointer(this->at); }
};
}
}

namespace __ws {
template <class T> T *raw(thrust::detail::normal_iterator<T *> it) { return it.at; }
}
