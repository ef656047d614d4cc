// Semaphores and latches.
#pragma once
#include <bits/libcudacxx/atomic.h>

namespace cuda {
template <thread_scope Scope, ptrdiff_t Most = INT_MAX> class counting_semaphore {
  atomic<int, Scope> count;

public:
  __host__ __device__ constexpr counting_semaphore(ptrdiff_t initial = 0) : count((int)initial) {}
  static __host__ __device__ constexpr ptrdiff_t max() { return Most; }
  __host__ __device__ void release(ptrdiff_t update = 1) { count.fetch_add(update, memory_order::release); }
  __host__ __device__ bool try_acquire() {
    for (int seen = count.load(memory_order::relaxed); seen > 0;)
      if (count.compare_exchange_strong(seen, seen - 1, memory_order::acquire)) return true;
    return false;
  }
  __host__ __device__ void acquire() {
    while (!try_acquire()) {}
  }
};
template <thread_scope Scope> using binary_semaphore = counting_semaphore<Scope, 1>;

template <thread_scope Scope> class latch {
  atomic<ptrdiff_t, Scope> count;

public:
  __host__ __device__ constexpr latch(ptrdiff_t expected) : count(expected) {}
  static __host__ __device__ constexpr ptrdiff_t max() { return LONG_MAX; }
  __host__ __device__ void count_down(ptrdiff_t update = 1) { count.fetch_sub(update, memory_order::release); }
  __host__ __device__ bool try_wait() const { return count.load(memory_order::acquire) == 0; }
  __host__ __device__ void wait() const {
    while (!try_wait()) {}
  }
  __host__ __device__ void arrive_and_wait(ptrdiff_t update = 1) { count_down(update), wait(); }
};

namespace std {
template <ptrdiff_t Most = INT_MAX> using counting_semaphore = cuda::counting_semaphore<thread_scope_system, Most>;
typedef cuda::binary_semaphore<thread_scope_system> binary_semaphore;
typedef cuda::latch<thread_scope_system> latch;
}
}
