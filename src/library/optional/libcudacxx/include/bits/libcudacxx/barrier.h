#pragma once
#include <bits/libcudacxx/atomic.h>
#include <bits/libcudacxx/phases.h>
#include <new>

namespace cuda {
template <size_t Alignment> struct aligned_size_t {
  static constexpr size_t align = Alignment;
  size_t value;
  __host__ __device__ explicit constexpr aligned_size_t(size_t bytes) : value(bytes) {}
  __host__ __device__ constexpr operator size_t() const { return value; }
};
template <class Size> inline constexpr size_t __promised_alignment = 1;
template <size_t Alignment> inline constexpr size_t __promised_alignment<aligned_size_t<Alignment>> = Alignment;

enum class async_contract_fulfillment { none, async };

template <class Completion> struct __barrier_state {
  __ws::async::Word __word;
  Completion __completion;
  __barrier_state() = default;
  __host__ __device__ constexpr __barrier_state(__ws::async::Word word, Completion completion) : __word(word), __completion(completion) {}
  __host__ __device__ Completion &__completing() { return __completion; }
};
template <> struct __barrier_state<__ws::async::NoCompletion> {
  __ws::async::Word __word;
  __barrier_state() = default;
  __host__ __device__ constexpr __barrier_state(__ws::async::Word word, __ws::async::NoCompletion) : __word(word) {}
  __host__ __device__ __ws::async::NoCompletion __completing() { return {}; }
};

template <thread_scope Scope, class Completion = __ws::async::NoCompletion> class barrier : public __barrier_state<Completion> {
public:
  typedef __ws::async::Phases<(Scope >= thread_scope_block)> __Phases;
  typedef uint64_t arrival_token;

  barrier() = default;
  __host__ __device__ constexpr barrier(ptrdiff_t expected, Completion completion = Completion())
      : __barrier_state<Completion>(__Phases::start(expected), completion) {}
  barrier(const barrier &) = delete;
  barrier &operator=(const barrier &) = delete;

  static __host__ __device__ constexpr ptrdiff_t max() { return Scope == thread_scope_block ? (1 << 20) - 1 : INT_MAX; }
  __host__ __device__ arrival_token arrive(ptrdiff_t update = 1) { return __Phases::arrive(&this->__word, update, this->__completing()); }
  __host__ __device__ void wait(arrival_token &&token) const { __Phases::wait(&this->__word, __Phases::parity(token)); }
  __host__ __device__ void wait_parity(bool phase) const { __Phases::wait(&this->__word, phase); }
  __host__ __device__ void arrive_and_wait() { wait(arrive()); }
  __host__ __device__ void arrive_and_drop() { __Phases::drop(&this->__word), arrive(); }
};

template <thread_scope Scope, class Completion> __host__ __device__ void init(barrier<Scope, Completion> *made, ptrdiff_t expected) {
  made->__word = barrier<Scope, Completion>::__Phases::start(expected);
}
template <thread_scope Scope, class Completion>
__host__ __device__ void init(barrier<Scope, Completion> *made, ptrdiff_t expected, Completion completion) {
  new (made) barrier<Scope, Completion>(expected, completion);
}

// The last argument is a barrier or a pipeline, which `__adopt_copies` makes wait for the copy.
template <thread_scope Scope, class Completion> __device__ void __adopt_copies(barrier<Scope, Completion> &waited) {
  barrier<Scope, Completion>::__Phases::await_copies(&waited.__word);
}
template <class Size, class Waited>
__device__ async_contract_fulfillment memcpy_async(void *to, const void *from, Size bytes, Waited &waited) {
  __ws::async::copy_share(0, 1, to, from, bytes, __promised_alignment<Size>);
  __adopt_copies(waited);
  return async_contract_fulfillment::async;
}
template <class Group, class Size, class Waited>
__device__ async_contract_fulfillment memcpy_async(const Group &group, void *to, const void *from, Size bytes, Waited &waited) {
  __ws::async::copy_share(group.thread_rank(), group.size(), to, from, bytes, __promised_alignment<Size>);
  __adopt_copies(waited);
  return async_contract_fulfillment::async;
}

namespace device {
inline __device__ uint64_t *barrier_native_handle(barrier<thread_scope_block> &native) { return (uint64_t *)&native.__word; }
}
namespace std {
template <class Completion = __ws::async::NoCompletion> using barrier = cuda::barrier<thread_scope_system, Completion>;
}
}
