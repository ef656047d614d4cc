#pragma once
#include <bits/libcudacxx/ordered.h>
#include <bits/libcudacxx/std.h>

namespace cuda {
namespace std {
enum class memory_order { relaxed, consume, acquire, release, acq_rel, seq_cst };
#define __WS_EACH_ORDER(apply) apply(relaxed) apply(consume) apply(acquire) apply(release) apply(acq_rel) apply(seq_cst)
#define __WS_NAME_ORDER(name) inline constexpr memory_order memory_order_##name = memory_order::name;
__WS_EACH_ORDER(__WS_NAME_ORDER)
}
using std::memory_order;
#define __WS_USE_ORDER(name) using std::memory_order_##name;
__WS_EACH_ORDER(__WS_USE_ORDER)

inline __host__ __device__ void atomic_thread_fence(memory_order order, thread_scope scope = thread_scope_system) {
  if (order == memory_order::relaxed || scope == thread_scope_thread) return;
  if (scope == thread_scope_block) __ws::ordered::fence<true>();
  else __ws::ordered::fence<false>();
}
inline __host__ __device__ void atomic_signal_fence(memory_order) {}

#define __WS_ORDER memory_order order = memory_order::seq_cst
#define __WS_FETCH_AND_ASSIGN(name, op) \
  __host__ __device__ T operator op##=(Step step) const { return name(step) op step; }

// The members that `atomic` and `atomic_ref` share. `Place::__at()` gives the value's address.
template <class T, thread_scope Scope, class Place> class __atomic_members : public Place {
  typedef __ws::ordered::Atomic<T, (Scope >= thread_scope_block)> Atomic;
  typedef ::std::conditional_t<::std::is_pointer_v<T>, ptrdiff_t, T> Step;

public:
  typedef T value_type;
  typedef Step difference_type;
  static constexpr bool is_always_lock_free = true;
  static constexpr size_t required_alignment = sizeof(T);

  __atomic_members() = default;
  __host__ __device__ constexpr __atomic_members(Place place) : Place(place) {}

  __host__ __device__ bool is_lock_free() const { return true; }
  __host__ __device__ T load(__WS_ORDER) const { return Atomic::load(this->__at(), (int)order); }
  __host__ __device__ operator T() const { return load(); }
  __host__ __device__ void store(T value, __WS_ORDER) const { Atomic::store(this->__at(), value, (int)order); }
  __host__ __device__ T exchange(T value, __WS_ORDER) const { return Atomic::exchange(this->__at(), value, (int)order); }
  __host__ __device__ bool compare_exchange_strong(T &expected, T value, __WS_ORDER, memory_order = memory_order::seq_cst) const {
    return Atomic::compare_exchange(this->__at(), expected, value, (int)order);
  }
  __host__ __device__ bool compare_exchange_weak(T &expected, T value, __WS_ORDER, memory_order = memory_order::seq_cst) const {
    return Atomic::compare_exchange(this->__at(), expected, value, (int)order);
  }
  __host__ __device__ T fetch_add(Step step, __WS_ORDER) const {
    if constexpr (::std::is_pointer_v<T>)
      return (T)__ws::ordered::Atomic<size_t, (Scope >= thread_scope_block)>::add((size_t *)this->__at(), step * sizeof(*T()), (int)order);
    else return Atomic::add(this->__at(), step, (int)order);
  }
  __host__ __device__ T fetch_sub(Step step, __WS_ORDER) const { return fetch_add(-step, order); }
  __host__ __device__ T fetch_and(T bits, __WS_ORDER) const { return Atomic::both(this->__at(), bits, (int)order); }
  __host__ __device__ T fetch_or(T bits, __WS_ORDER) const { return Atomic::either(this->__at(), bits, (int)order); }
  __host__ __device__ T fetch_xor(T bits, __WS_ORDER) const { return Atomic::toggle(this->__at(), bits, (int)order); }
  __host__ __device__ T fetch_min(T value, __WS_ORDER) const { return Atomic::min(this->__at(), value, (int)order); }
  __host__ __device__ T fetch_max(T value, __WS_ORDER) const { return Atomic::max(this->__at(), value, (int)order); }
  __WS_FETCH_AND_ASSIGN(fetch_add, +) __WS_FETCH_AND_ASSIGN(fetch_sub, -)
  __WS_FETCH_AND_ASSIGN(fetch_and, &) __WS_FETCH_AND_ASSIGN(fetch_or, |) __WS_FETCH_AND_ASSIGN(fetch_xor, ^)
  __host__ __device__ T operator++() const { return fetch_add(1) + 1; }
  __host__ __device__ T operator--() const { return fetch_sub(1) - 1; }
  __host__ __device__ T operator++(int) const { return fetch_add(1); }
  __host__ __device__ T operator--(int) const { return fetch_sub(1); }
  __host__ __device__ void wait(T old, __WS_ORDER) const { Atomic::wait_while(this->__at(), old, (int)order); }
  __host__ __device__ void notify_one() const {}
  __host__ __device__ void notify_all() const {}
};

template <class T> struct __own_value {
  alignas(sizeof(T)) T __value;
  __host__ __device__ T *__at() const { return (T *)&__value; }
};
template <class T> struct __other_value {
  T *__value;
  __host__ __device__ T *__at() const { return __value; }
};

template <class T, thread_scope Scope = thread_scope_system> struct atomic : __atomic_members<T, Scope, __own_value<T>> {
  atomic() = default;
  __host__ __device__ constexpr atomic(T value) : __atomic_members<T, Scope, __own_value<T>>(__own_value<T>{value}) {}
  atomic(const atomic &) = delete;
  atomic &operator=(const atomic &) = delete;
  __host__ __device__ T operator=(T value) { return this->store(value), value; }
};

template <class T, thread_scope Scope = thread_scope_system>
struct atomic_ref : __atomic_members<::std::remove_cv_t<T>, Scope, __other_value<::std::remove_cv_t<T>>> {
  typedef ::std::remove_cv_t<T> __Value;
  __host__ __device__ explicit atomic_ref(T &object)
      : __atomic_members<__Value, Scope, __other_value<__Value>>(__other_value<__Value>{(__Value *)&object}) {}
  __host__ __device__ __Value operator=(__Value value) const { return this->store(value), value; }
};

namespace std {
template <class T> using atomic = cuda::atomic<T>;
template <class T> struct atomic_ref : cuda::atomic_ref<T> {
  __host__ __device__ explicit atomic_ref(T &object) : cuda::atomic_ref<T>(object) {}
  __host__ __device__ T operator=(T value) const { return this->store(value), value; }
};
typedef atomic<bool> atomic_bool;
typedef atomic<int> atomic_int;
typedef atomic<unsigned> atomic_uint;
typedef atomic<long> atomic_long;
typedef atomic<unsigned long> atomic_ulong;
typedef atomic<long long> atomic_llong;
typedef atomic<unsigned long long> atomic_ullong;
typedef atomic<size_t> atomic_size_t;
typedef atomic<int32_t> atomic_int32_t;
typedef atomic<uint32_t> atomic_uint32_t;
typedef atomic<int64_t> atomic_int64_t;
typedef atomic<uint64_t> atomic_uint64_t;
using cuda::atomic_signal_fence;
using cuda::atomic_thread_fence;

class atomic_flag {
  atomic<unsigned> flag;

public:
  atomic_flag() = default;
  __host__ __device__ constexpr atomic_flag(bool isSet) : flag(isSet) {}
  __host__ __device__ bool test(__WS_ORDER) const { return flag.load(order); }
  __host__ __device__ bool test_and_set(__WS_ORDER) { return flag.exchange(1, order); }
  __host__ __device__ void clear(__WS_ORDER) { flag.store(0, order); }
  __host__ __device__ void wait(bool old, __WS_ORDER) const { flag.wait(old, order); }
  __host__ __device__ void notify_one() {}
  __host__ __device__ void notify_all() {}
};

template <class A> __host__ __device__ void atomic_init(A *object, typename A::value_type value) { *object->__at() = value; }
template <class A> __host__ __device__ auto atomic_load(const A *object) { return object->load(); }
template <class A> __host__ __device__ auto atomic_load_explicit(const A *object, memory_order order) { return object->load(order); }
#define __WS_FREE(name) \
  template <class A> __host__ __device__ auto atomic_##name(A *object, typename A::value_type value) { return object->name(value); } \
  template <class A> __host__ __device__ auto atomic_##name##_explicit(A *object, typename A::value_type value, memory_order order) { \
    return object->name(value, order); \
  }
__WS_FREE(store) __WS_FREE(exchange) __WS_FREE(fetch_add) __WS_FREE(fetch_sub) __WS_FREE(fetch_and) __WS_FREE(fetch_or) __WS_FREE(fetch_xor)
}
}

#define ATOMIC_FLAG_INIT {false}
