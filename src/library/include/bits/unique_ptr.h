#pragma once
#include <bits/container_base.h>

namespace std {
template <class T> struct default_delete {
  default_delete() = default;
  template <class U> default_delete(const default_delete<U> &) {}
  void operator()(T *object) const { delete object; }
};
template <class T> struct default_delete<T[]> {
  void operator()(T *elements) const { delete[] elements; }
};
}

namespace __ws {
// A deleter with no state takes no room.
template <class D, bool Empty = __is_empty(D)> struct DeleterSlot {
  D deleter;
  DeleterSlot() : deleter() {}
  DeleterSlot(D given) : deleter(static_cast<D &&>(given)) {}
  D &get_deleter() { return deleter; }
};
template <class D> struct DeleterSlot<D, true> : private D {
  DeleterSlot() {}
  DeleterSlot(D given) : D(static_cast<D &&>(given)) {}
  D &get_deleter() { return *this; }
};

// What unique_ptr and shared_ptr share.
template <class T> class SmartPointer {
protected:
  T *__target = nullptr;

public:
  typedef T element_type;
  T *get() const noexcept { return __target; }
  T *operator->() const noexcept { return __target; }
  std::add_lvalue_reference_t<T> operator*() const { return *__target; }
  std::add_lvalue_reference_t<T> operator[](size_t index) const { return __target[index]; }
  explicit operator bool() const noexcept { return __target != nullptr; }
  bool operator==(nullptr_t) const { return !__target; }
  bool operator!=(nullptr_t) const { return __target != nullptr; }
#define __WS_COMPARE_TARGETS(op) \
  template <class U> bool operator op(const SmartPointer<U> &other) const { return __target op other.get(); }
  __WS_EACH_COMPARISON(__WS_COMPARE_TARGETS)
  size_t __hash() const { return (size_t)__target; }
};
template <class T> bool operator==(nullptr_t, const SmartPointer<T> &pointer) { return !pointer; }
template <class T> bool operator!=(nullptr_t, const SmartPointer<T> &pointer) { return !!pointer; }
template <class Stream, class T>
auto operator<<(Stream &stream, const SmartPointer<T> &pointer) -> decltype(stream << 0) {
  return stream << pointer.get();
}

template <class From, class To>
using IfPointsTo =
    std::enable_if_t<std::is_convertible_v<std::remove_extent_t<From> *, std::remove_extent_t<To> *>, int>;
}

namespace std {
template <class T, class Deleter = default_delete<T>>
class unique_ptr : public __ws::SmartPointer<remove_extent_t<T>>, private __ws::DeleterSlot<Deleter> {
  typedef __ws::DeleterSlot<Deleter> Slot;

public:
  typedef remove_extent_t<T> *pointer;
  typedef Deleter deleter_type;

  unique_ptr() noexcept {}
  unique_ptr(nullptr_t) noexcept {}
  explicit unique_ptr(pointer owned) noexcept { this->__target = owned; }
  unique_ptr(pointer owned, Deleter deleter) noexcept : Slot(std::move(deleter)) { this->__target = owned; }
  unique_ptr(unique_ptr &&other) noexcept : unique_ptr(other.release(), std::move(other.get_deleter())) {}
  template <class U, class E, __ws::IfPointsTo<U, T> = 0>
  unique_ptr(unique_ptr<U, E> &&other) noexcept : unique_ptr(other.release(), std::move(other.get_deleter())) {}
  unique_ptr(const unique_ptr &) = delete;
  ~unique_ptr() {
    if (this->__target) get_deleter()(this->__target);
  }

  unique_ptr &operator=(const unique_ptr &) = delete;
  unique_ptr &operator=(unique_ptr &&other) noexcept {
    reset(other.release());
    if constexpr (!__is_empty(Deleter)) get_deleter() = std::move(other.get_deleter());
    return *this;
  }
  unique_ptr &operator=(nullptr_t) noexcept { return reset(), *this; }

  Deleter &get_deleter() noexcept { return Slot::get_deleter(); }
  const Deleter &get_deleter() const noexcept { return const_cast<unique_ptr *>(this)->get_deleter(); }
  pointer release() noexcept { return std::exchange(this->__target, nullptr); }
  void reset(pointer owned = nullptr) noexcept {
    if (pointer former = std::exchange(this->__target, owned)) get_deleter()(former);
  }
  void swap(unique_ptr &other) noexcept { std::swap(*this, other); }
};

template <class T, class... Args> unique_ptr<T> make_unique(Args &&...args) {
  if constexpr (is_array_v<T>) return unique_ptr<T>(new remove_extent_t<T>[size_t(args...)]());
  else return unique_ptr<T>(new T(static_cast<Args &&>(args)...));
}
}
