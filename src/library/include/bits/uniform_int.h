#pragma once
#include <limits>

namespace __ws {
unsigned long high_product(unsigned long a, unsigned long b) __asm__("mulhi.u64");

template <class Engine> inline constexpr unsigned long range_of = Engine::max() - Engine::min();

// A number from 0 to `most`, made of the engine's values just as libstdc++ 12 makes it.
template <class Engine> unsigned long draw_up_to(Engine &engine, unsigned long most) {
  constexpr unsigned long least = Engine::min(), range = range_of<Engine>;
  unsigned long choices = most + 1;
  if (most == range) return engine() - least;
  if (most > range) {
    for (;;) {
      unsigned long high = (range + 1) * __ws::draw_up_to(engine, most / (range + 1));
      unsigned long value = high + (engine() - least);
      if (value <= most && value >= high) return value;
    }
  }
  // Engines of whole words use Lemire's multiplication.
  for (;;) {
    unsigned long value = engine() - least;
    if constexpr (range == 0xffffffffUL) {
      unsigned long product = value * choices;
      unsigned low = product, count = choices;
      if (low >= count || low >= -count % count) return product >> 32;
    } else if constexpr (range == ~0UL) {
      if (value * choices >= choices || value * choices >= -choices % choices) return high_product(value, choices);
    } else {
      unsigned long scale = range / choices;
      if (value < choices * scale) return value / scale;
    }
  }
}
}

namespace std {
template <class T = int> class uniform_int_distribution {
  static_assert(is_integral_v<T>, "template argument must be an integral type");
  T low, high;

public:
  typedef T result_type;
  typedef uniform_int_distribution param_type;

  uniform_int_distribution() : uniform_int_distribution(0) {}
  explicit uniform_int_distribution(T least, T most = numeric_limits<T>::max()) : low(least), high(most) {}
  template <class Engine> T operator()(Engine &engine) const {
    return T(__ws::draw_up_to(engine, (unsigned long)high - (unsigned long)low) + (unsigned long)low);
  }
  template <class Engine> T operator()(Engine &engine, const param_type &other) const { return other(engine); }
  void param(const param_type &other) { *this = other; }
  param_type param() const { return *this; }
  void reset() {}
  T a() const { return low; }
  T b() const { return high; }
  T min() const { return low; }
  T max() const { return high; }
};
}
