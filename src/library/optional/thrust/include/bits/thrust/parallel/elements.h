// How the algorithms of Thrust and CUB reach elements: by an iterator and an index, whatever the iterator's kind.
#pragma once
#include <bits/iterator_base.h>

#define __WS_BOTH __host__ __device__
#define __WS_LAMBDA(...) [=] __host__ __device__(__VA_ARGS__) mutable

namespace thrust {
template <class T> class device_reference;
}

namespace __ws::parallel {
// Where an iterator's elements are. Those of several iterators are joined with `|`.
enum : int { ANYWHERE, HOST, DEVICE };

// Thrust's iterators have a `__system`, and an `__element(index)` that gives a plain reference, never a device_reference.
template <class I, class = void> inline constexpr bool is_ours = false;
template <class I> inline constexpr bool is_ours<I, std::void_t<decltype(I::__system)>> = true;

template <class I, class = void>
inline constexpr bool is_iterator = std::is_pointer_v<I> && !std::is_function_v<std::remove_pointer_t<I>>;
template <class I> inline constexpr bool is_iterator<I, std::void_t<typename I::iterator_category>> = true;

template <class I, class = void> inline constexpr int system_of = is_iterator<I> ? HOST : ANYWHERE;
template <class I> inline constexpr int system_of<I, std::void_t<decltype(I::__system)>> = I::__system;

template <class I> inline constexpr bool only_writes = __is_same(CategoryOf<I>, std::output_iterator_tag);

// An iterator over neighbours in memory keeps its pointer in `at`.
template <class I, class = void> inline constexpr bool wraps_pointer = false;
template <class T> inline constexpr bool wraps_pointer<std::__iterator<T>> = true;
template <class I> inline constexpr bool wraps_pointer<I, typename I::__contiguous> = true;
template <class I> inline constexpr bool is_contiguous = std::is_pointer_v<I> || wraps_pointer<I>;

template <class In, class Out>
inline constexpr bool moves_as_bytes = is_contiguous<In> && is_contiguous<Out> && __is_same(ValueOf<In>, ValueOf<Out>);

template <class I> __WS_BOTH auto address_in(const I &it) {
  if constexpr (std::is_pointer_v<I>) return it;
  else return it.at;
}

template <class T> inline constexpr bool is_remote = false;
template <class T> inline constexpr bool is_remote<thrust::device_reference<T>> = true;

// An iterator that only writes ignores the index. The host's algorithms write in order.
template <class I> __WS_BOTH decltype(auto) element(const I &it, int index) {
  if constexpr (std::is_pointer_v<I>) return it[index];
  else if constexpr (wraps_pointer<I>) return it.at[index];
  else if constexpr (is_ours<I>) return it.__element(index);
  else if constexpr (only_writes<I>) return *const_cast<I &>(it);
  else if constexpr (is_random_access<I>) return *(it + index);
  else return *std::next(it, index);
}
template <class I> using ElementOf = decltype(parallel::element(std::declval<const I &>(), 0));

template <class I> __WS_BOTH I advanced(const I &it, int count) {
  if constexpr (is_random_access<I>) return it + count;
  else if constexpr (only_writes<I>) return it;
  else return std::next(it, count);
}

__host__ inline void refuse_length() { lack("algorithms over more than 2,000,000,000 elements"); }
__device__ inline void refuse_length() { __trap(); }

// No memory holds more than the longest length, so a longer range over memory soon faults, as it should.
template <class I> __WS_BOTH int as_length(long count) {
  constexpr int LONGEST = 2000000000;
  if (system_of<I> == ANYWHERE && count > LONGEST) refuse_length();
  return count < 0 ? 0 : count > LONGEST ? LONGEST : (int)count;
}
template <class I> __WS_BOTH int length(const I &first, const I &last) {
  if constexpr (is_random_access<I>) return as_length<I>(last - first);
  else return std::distance(first, last);
}

// Makes an object in memory that holds none. A plain struct is written whole, or initcheck would report its padding.
template <class T, class Value> __WS_BOTH void put(T *place, Value &&value) {
  if constexpr (std::is_scalar_v<T>) *place = static_cast<T>(value);
  else if constexpr (__is_trivially_copyable(T)) ::new ((void *)place) T(static_cast<const T &>(T(value)));
  else ::new ((void *)place) T(static_cast<Value &&>(value));
}

// As `?:`, but it copies in each arm. A pointer that is chosen between two local structs keeps a kernel from being compiled.
template <class A, class B> __WS_BOTH constexpr std::common_type_t<A, B> either(bool first, const A &a, const B &b) {
  if (first) return a;
  return b;
}

template <class I> struct Reader {
  I from;
  __WS_BOTH decltype(auto) operator()(int index) const { return parallel::element(from, index); }
};
template <class I> struct Writer {
  I to;
  template <class T> __WS_BOTH void operator()(int index, const T &value) const { parallel::element(to, index) = value; }
};

template <class Op, class A, class B>
using ResultOf = std::decay_t<decltype(std::declval<Op &>()(std::declval<A>(), std::declval<B>()))>;
}
