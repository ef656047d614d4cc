#pragma once
// A program cannot start host threads, so plain reads and writes are atomic.
#include <cstdint>
#include <utility>

namespace std {
enum memory_order {
  memory_order_relaxed,
  memory_order_consume,
  memory_order_acquire,
  memory_order_release,
  memory_order_acq_rel,
  memory_order_seq_cst,
};
inline void atomic_thread_fence(memory_order) noexcept {}

#define __WS_ORDER memory_order = memory_order_seq_cst
#define __WS_UPDATE(name, op) \
  T name(Step step, __WS_ORDER) noexcept { return exchange(value op step); } \
  T operator op##=(Step step) noexcept { return value op##= step; }

template <class T> class atomic {
  typedef conditional_t<is_pointer_v<T>, ptrdiff_t, T> Step;
  T value = T();

public:
  typedef T value_type;

  constexpr atomic() noexcept {}
  constexpr atomic(T initial) noexcept : value(initial) {}
  atomic(const atomic &) = delete;
  atomic &operator=(const atomic &) = delete;
  T operator=(T given) noexcept { return value = given; }
  operator T() const noexcept { return value; }
  T load(__WS_ORDER) const noexcept { return value; }
  void store(T given, __WS_ORDER) noexcept { value = given; }
  T exchange(T given, __WS_ORDER) noexcept { return std::exchange(value, given); }
  bool compare_exchange_strong(T &expected, T desired, __WS_ORDER, __WS_ORDER) noexcept {
    return value == expected ? (value = desired, true) : (expected = value, false);
  }
  bool compare_exchange_weak(T &expected, T desired, __WS_ORDER, __WS_ORDER) noexcept {
    return compare_exchange_strong(expected, desired);
  }
  __WS_UPDATE(fetch_add, +) __WS_UPDATE(fetch_sub, -) __WS_UPDATE(fetch_and, &) __WS_UPDATE(fetch_or, |) __WS_UPDATE(fetch_xor, ^)
  T operator++() noexcept { return ++value; }
  T operator--() noexcept { return --value; }
  T operator++(int) noexcept { return value++; }
  T operator--(int) noexcept { return value--; }
};
typedef atomic<bool> atomic_bool;
typedef atomic<int> atomic_int;
typedef atomic<unsigned> atomic_uint;
typedef atomic<size_t> atomic_size_t;
}
