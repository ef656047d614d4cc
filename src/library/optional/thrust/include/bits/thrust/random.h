// Engines and distributions that kernels can use, with Thrust's own sequences.
#pragma once
#include <bits/thrust/all.h>

namespace thrust {
namespace random {
template <class T, T A, T C, T M> class linear_congruential_engine {
  static_assert(sizeof(T) <= 4 || M == 0 || M <= 1UL << 32, "unsupported: an engine with a modulus of more than 32 bits");
  T state;
  __WS_BOTH static T reduced(unsigned long x) {
    if constexpr (M == 0) return x;
    else return x % M;
  }

public:
  typedef T result_type;
  static constexpr T multiplier = A, increment = C, modulus = M, min = C == 0 ? 1 : 0, max = M - 1, default_seed = 1;

  __WS_BOTH explicit linear_congruential_engine(T value = 1) { seed(value); }
  __WS_BOTH void seed(T value = 1) { state = reduced(C) == 0 && reduced(value) == 0 ? 1 : reduced(value); }
  __WS_BOTH T operator()() { return state = reduced((unsigned long)A * state + C); }
  // Steps are linear functions, so they compose by squaring.
  __WS_BOTH void discard(unsigned long long count) {
    for (unsigned long a = A, c = C; count > 0; count >>= 1) {
      if (count & 1) state = reduced(a * state + c);
      if constexpr (C != 0) c = reduced(a * c + c);
      a = reduced(a * a);
    }
  }
  __WS_BOTH bool operator==(const linear_congruential_engine &other) const { return state == other.state; }
  __WS_BOTH bool operator!=(const linear_congruential_engine &other) const { return state != other.state; }
};
typedef linear_congruential_engine<uint32_t, 16807, 0, 2147483647> minstd_rand0;
typedef linear_congruential_engine<uint32_t, 48271, 0, 2147483647> minstd_rand;
typedef minstd_rand default_random_engine;

// Marsaglia and Zaman's subtraction with borrow, on words of `Bits` bits.
template <class T, size_t Bits, size_t Short, size_t Long> class subtract_with_carry_engine {
  T words[Long];
  unsigned oldest;
  int carry;

public:
  typedef T result_type;
  static constexpr T min = 0, max = (T(1) << Bits) - 1, default_seed = 19780503;

  __WS_BOTH explicit subtract_with_carry_engine(T value = default_seed) { seed(value); }
  __WS_BOTH void seed(T value = default_seed) {
    linear_congruential_engine<T, 40014, 0, 2147483563> source(value == 0 ? default_seed : value);
    for (size_t i = 0; i < Long; i++) words[i] = source() & max;
    carry = words[Long - 1] == 0;
    oldest = 0;
  }
  __WS_BOTH T operator()() {
    T recent = words[(oldest + Long - Short) % Long], taken = words[oldest] + carry;
    T result = words[oldest] = (recent - taken) & max;
    carry = recent < taken;
    oldest = (oldest + 1) % Long;
    return result;
  }
  __WS_BOTH void discard(unsigned long long count) {
    for (; count > 0; count--) (*this)();
  }
};

template <class Engine, size_t Block, size_t Used> class discard_block_engine {
  Engine source;
  unsigned taken = 0;

public:
  typedef typename Engine::result_type result_type;
  static constexpr result_type min = Engine::min, max = Engine::max;

  __WS_BOTH explicit discard_block_engine(result_type value = Engine::default_seed) : source(value) {}
  __WS_BOTH void seed(result_type value = Engine::default_seed) { source.seed(value), taken = 0; }
  __WS_BOTH result_type operator()() {
    if (taken == Used) source.discard(Block - Used), taken = 0;
    return taken++, source();
  }
  __WS_BOTH void discard(unsigned long long count) {
    for (; count > 0; count--) (*this)();
  }
};
typedef subtract_with_carry_engine<uint32_t, 24, 10, 24> ranlux24_base;
typedef subtract_with_carry_engine<uint64_t, 48, 5, 12> ranlux48_base;
typedef discard_block_engine<ranlux24_base, 223, 23> ranlux24;
typedef discard_block_engine<ranlux48_base, 389, 11> ranlux48;

// L'Ecuyer's three combined Tausworthe generators.
class taus88 {
  uint32_t a, b, c;
  __WS_BOTH static uint32_t stepped(uint32_t x, int degree, int q, int s) {
    return ((x & ~0u << (32 - degree)) << s) ^ (((x << q) ^ x) >> (degree - s));
  }

public:
  typedef uint32_t result_type;
  static constexpr uint32_t min = 0, max = ~0u;

  __WS_BOTH explicit taus88(uint32_t value = 341) { seed(value); }
  __WS_BOTH void seed(uint32_t value = 341) { a = b = c = value; }
  __WS_BOTH uint32_t operator()() { return (a = stepped(a, 31, 13, 12)) ^ (b = stepped(b, 29, 2, 4)) ^ (c = stepped(c, 28, 3, 17)); }
  __WS_BOTH void discard(unsigned long long count) {
    for (; count > 0; count--) (*this)();
  }
};

#define __WS_DISTRIBUTION(name, first, second, usual) \
  T one, other; \
\
public: \
  typedef T result_type; \
  typedef pair<T, T> param_type; \
  __WS_BOTH explicit name(T first = 0, T second = usual) : one(first), other(second) {} \
  __WS_BOTH explicit name(const param_type &both) : one(both.first), other(both.second) {} \
  __WS_BOTH T first() const { return one; } \
  __WS_BOTH T second() const { return other; } \
  __WS_BOTH param_type param() const { return {one, other}; } \
  __WS_BOTH void param(const param_type &both) { one = both.first, other = both.second; } \
  __WS_BOTH void reset() {} \
  template <class Engine> __WS_BOTH T operator()(Engine &engine, const param_type &both) { return name(both)(engine); }

template <class T = double> class uniform_real_distribution {
  __WS_DISTRIBUTION(uniform_real_distribution, a, b, 1)
  __WS_BOTH T min() const { return one; }
  __WS_BOTH T max() const { return other; }
  template <class Engine> __WS_BOTH T operator()(Engine &engine) {
    return T(engine() - Engine::min) / (T(1) + T(Engine::max - Engine::min)) * (other - one) + one;
  }
};

template <class T = int> class uniform_int_distribution {
  __WS_DISTRIBUTION(uniform_int_distribution, a, b, std::numeric_limits<T>::largest)
  __WS_BOTH T min() const { return one; }
  __WS_BOTH T max() const { return other; }
  template <class Engine> __WS_BOTH T operator()(Engine &engine) {
    return T(uniform_real_distribution<double>(one, other + 1.0)(engine));
  }
};

// The inverse of the distribution function, taken on the nearer tail.
template <class T = double> class normal_distribution {
  __WS_DISTRIBUTION(normal_distribution, mean, stddev, 1)
  template <class Engine> __WS_BOTH T operator()(Engine &engine) {
    constexpr typename Engine::result_type RANGE = Engine::max - Engine::min;
    constexpr T STEP = T(1.0 / RANGE), ROOT_OF_TWO = T(1.4142135623730950488);
    typename Engine::result_type drawn = engine() - Engine::min;
    bool is_upper = drawn > RANGE / 2;
    T tail = T(is_upper ? RANGE - drawn : drawn) * STEP + STEP / 2;
    return one + other * (is_upper ? ROOT_OF_TWO : -ROOT_OF_TWO) * erfcinv(2 * tail);
  }
};
}
using random::default_random_engine;
using random::discard_block_engine;
using random::linear_congruential_engine;
using random::minstd_rand;
using random::minstd_rand0;
using random::normal_distribution;
using random::ranlux24;
using random::ranlux24_base;
using random::ranlux48;
using random::ranlux48_base;
using random::subtract_with_carry_engine;
using random::taus88;
using random::uniform_int_distribution;
using random::uniform_real_distribution;
}
