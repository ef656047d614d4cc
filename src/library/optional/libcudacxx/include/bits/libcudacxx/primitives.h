// The C interfaces to asynchronous copies and barriers.
#pragma once
#include <bits/libcudacxx/phases.h>
#include <stdint.h>

inline __device__ void __pipeline_memcpy_async(void *to, const void *from, size_t size, size_t zeros = 0) {
  __ws::async::copy(to, from, size, size - zeros);
}
inline __device__ void __pipeline_commit() { __ws::async::commit(); }
inline __device__ void __pipeline_wait_prior(size_t groups) { __ws::async::wait_prior(groups); }

typedef uint64_t __mbarrier_t;
typedef uint64_t __mbarrier_token_t;

#define __WS_PHASES __ws::async::Phases<true>
#define __WS_WORD (__ws::async::Word *)barrier
inline __device__ void __pipeline_arrive_on(__mbarrier_t *barrier) { __WS_PHASES::await_copies(__WS_WORD); }
inline __host__ __device__ uint32_t __mbarrier_maximum_count() { return (1 << 20) - 1; }
inline __device__ void __mbarrier_init(__mbarrier_t *barrier, uint32_t expected) { *barrier = __WS_PHASES::start(expected); }
inline __device__ void __mbarrier_inval(__mbarrier_t *) {}
inline __device__ __mbarrier_token_t __mbarrier_arrive(__mbarrier_t *barrier) { return __WS_PHASES::arrive(__WS_WORD, 1); }
inline __device__ __mbarrier_token_t __mbarrier_arrive_and_drop(__mbarrier_t *barrier) {
  return __WS_PHASES::drop(__WS_WORD), __mbarrier_arrive(barrier);
}
inline __device__ bool __mbarrier_test_wait_parity(__mbarrier_t *barrier, bool phase) { return __WS_PHASES::has_passed(__WS_WORD, phase); }
inline __device__ bool __mbarrier_test_wait(__mbarrier_t *barrier, __mbarrier_token_t token) {
  return __WS_PHASES::has_passed(__WS_WORD, __WS_PHASES::parity(token));
}
inline __device__ bool __mbarrier_try_wait(__mbarrier_t *barrier, __mbarrier_token_t token, uint32_t) { return __mbarrier_test_wait(barrier, token); }
inline __device__ bool __mbarrier_try_wait_parity(__mbarrier_t *barrier, bool phase, uint32_t) { return __mbarrier_test_wait_parity(barrier, phase); }
inline __device__ uint32_t __mbarrier_token_pending_count(__mbarrier_token_t token) { return __WS_PHASES::pending(token); }
