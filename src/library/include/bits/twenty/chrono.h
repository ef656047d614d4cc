#pragma once
#include <chrono>
#include <sstream>

namespace std {
namespace chrono {
typedef duration<long, ratio<86400>> days;
typedef duration<long, ratio<604800>> weeks;

template <class R, class P> ostream &operator<<(ostream &stream, const duration<R, P> &span) {
  ostringstream text;
  text.flags(stream.flags());
  text.precision(stream.precision());
  text << span.count();
  constexpr long num = P::num, den = P::den;
  if (num == 1 && (den == 1 || den == 1000 || den == 1000000 || den == 1000000000))
    text << (den == 1 ? "s" : den == 1000 ? "ms" : den == 1000000 ? "\xc2\xb5s" : "ns");
  else if (den == 1 && (num == 60 || num == 3600 || num == 86400)) text << (num == 60 ? "min" : num == 3600 ? "h" : "d");
  else __ws::lack("printing a duration in this unit");
  return stream << text.str();
}
}
}
