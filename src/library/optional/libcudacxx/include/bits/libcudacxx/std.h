// cuda::std is the standard library. In a unit that has it, device code may call the headers that
// `runsOnDevice` in library/headers.ts names.
#pragma once
#include <array>
#include <bits/function_objects.h>
#include <bits/prelude.h>
#include <bits/twenty/bit.h>
#include <bits/twenty/span.h>
#include <cfloat>
#include <climits>
#include <cstdint>
#include <limits>
#include <tuple>
#include <utility>

namespace __ws {
inline __device__ void throw_out_of_range(const char *format, size_t index, size_t size) { __trap(); }
inline __device__ void repeat_element(void *first, size_t size, size_t count) {
  for (size_t i = 1; i < count; i++) memcpy((char *)first + i * size, first, size);
}
}

namespace cuda {
namespace std {
using namespace ::std;

struct identity {
  template <class T> __host__ __device__ constexpr T &&operator()(T &&value) const { return static_cast<T &&>(value); }
};
}

enum thread_scope { thread_scope_system, thread_scope_device, thread_scope_block, thread_scope_thread = 10 };

#define __WS_EXTREME(name, choice) \
  template <class T = void> struct name { \
    __host__ __device__ constexpr T operator()(const T &a, const T &b) const { return choice; } \
  }; \
  template <> struct name<void> { \
    template <class A, class B> __host__ __device__ constexpr ::std::common_type_t<A, B> operator()(const A &a, const B &b) const { \
      return choice; \
    } \
  };
__WS_EXTREME(maximum, a < b ? b : a)
__WS_EXTREME(minimum, a < b ? a : b)

template <class Result, class Function> struct __returning {
  Function function;
  template <class... Arguments> __host__ __device__ Result operator()(Arguments &&...args) const {
    return function(static_cast<Arguments &&>(args)...);
  }
};
template <class Result, class Function> __host__ __device__ __returning<Result, Function> proclaim_return_type(Function function) {
  return {function};
}

template <class A, class B> __host__ __device__ constexpr ::std::common_type_t<A, B> ceil_div(A a, B b) { return a / b + (a % b != 0); }
template <class A, class B> __host__ __device__ constexpr ::std::common_type_t<A, B> round_up(A a, B b) { return cuda::ceil_div(a, b) * b; }
template <class A, class B> __host__ __device__ constexpr ::std::common_type_t<A, B> round_down(A a, B b) { return a / b * b; }
template <class T> __host__ __device__ constexpr bool is_power_of_two(T x) { return x > 0 && (x & (x - 1)) == 0; }
template <class T> __host__ __device__ constexpr int ilog2(T x) { return x > 1 ? 1 + cuda::ilog2(x / 2) : 0; }
template <class T> __host__ __device__ constexpr T prev_power_of_two(T x) { return x ? T(1) << cuda::ilog2(x) : 0; }
template <class T> __host__ __device__ constexpr T next_power_of_two(T x) { return x > 1 ? T(2) << cuda::ilog2(x - 1) : 1; }
}
