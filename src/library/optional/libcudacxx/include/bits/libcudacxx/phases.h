// Asynchronous copies, and the barrier at which threads arrive and wait in two steps. libcu++, the C primitives and
// inline PTX are all made of these.
#pragma once
#include <bits/libcudacxx/ordered.h>

namespace __ws {
namespace async {
// Each reads `given` bytes, and fills the rest with zeros. The bytes reach shared memory only when they are waited for.
__device__ void copy16(void *to, const void *from, unsigned given) __asm__("async.copy.16");
__device__ void copy8(void *to, const void *from, unsigned given) __asm__("async.copy.8");
__device__ void copy4(void *to, const void *from, unsigned given) __asm__("async.copy.4");
__device__ void copy1(void *to, const void *from, unsigned given) __asm__("async.copy.1");
__device__ void commit() __asm__("async.commit");
__device__ void wait_prior(unsigned groups) __asm__("async.wait");
// Ties the thread's copies to a barrier. The last thread to arrive there calls `land`.
__device__ void tie(const void *barrier) __asm__("async.tie");
inline __host__ void land(const void *) {}
__device__ void land(const void *barrier) __asm__("async.land");

inline __device__ void copy(void *to, const void *from, unsigned size, unsigned given) {
  size == 16 ? copy16(to, from, given) : size == 8 ? copy8(to, from, given) : size == 4 ? copy4(to, from, given) : copy1(to, from, given);
}

// One thread's share of a group's copy. A promised alignment is relied on, as the hardware does.
inline __device__ void copy_share(size_t rank, size_t threads, void *to, const void *from, size_t bytes, size_t promised) {
  size_t bits = promised >= 4 ? promised : (size_t)to | (size_t)from | bytes;
  unsigned size = bits % 16 == 0 ? 16 : bits % 8 == 0 ? 8 : bits % 4 == 0 ? 4 : 1;
  for (size_t at = rank * size; at < bytes; at += threads * size) copy((char *)to + at, (const char *)from + at, size, size);
}

struct NoCompletion {
  __host__ __device__ void operator()() const {}
};

// A barrier is one word: the phase's parity in the top bit, the arrivals still to come in the rest of the high half,
// and the arrivals of a whole phase in the low half. A token is the word as an arrival found it.
typedef unsigned long long Word;
template <bool InBlock> struct Phases {
  typedef ordered::Atomic<Word, InBlock> Atomic;

  static __host__ __device__ constexpr Word start(Word expected) { return expected << 32 | expected; }
  static __host__ __device__ constexpr unsigned pending(Word token) { return token >> 32 & 0x7fffffff; }
  static __host__ __device__ constexpr bool parity(Word token) { return token >> 63; }

  template <class Completion = NoCompletion>
  static __host__ __device__ Word arrive(Word *barrier, Word count, Completion &&completion = Completion()) {
    // This read orders nothing, so racecheck sees if nothing but the arrivals themselves comes after `init`.
    Atomic::load(barrier, ordered::relaxed);
    Word token = Atomic::add(barrier, -(count << 32), ordered::release);
    if (pending(token) == count) {
      land(barrier);
      completion();
      Atomic::add(barrier, (token << 32) + (1ull << 63), ordered::release);
    }
    return token;
  }
  static __host__ __device__ void drop(Word *barrier) { Atomic::add(barrier, -1ull, ordered::relaxed); }
  static __host__ __device__ bool has_passed(const Word *barrier, bool phase) {
    return parity(Atomic::load(barrier, ordered::acquire)) != phase;
  }
  static __host__ __device__ void wait(const Word *barrier, bool phase) {
    while (!has_passed(barrier, phase)) {}
  }
  // The current phase will not end before the thread's copies have.
  static __device__ void await_copies(Word *barrier) {
    tie(barrier);
    Atomic::add(barrier, 0, ordered::release);
  }
};
}
}
