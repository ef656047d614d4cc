#pragma once
#include <time.h>

struct timezone {
  int tz_minuteswest, tz_dsttime;
};

namespace __ws {
inline long microseconds(const timeval *time) { return time->tv_sec * 1000000 + time->tv_usec; }
inline void set_microseconds(timeval *time, long total) {
  long rest = (total % 1000000 + 1000000) % 1000000;
  *time = {(total - rest) / 1000000, rest};
}
}

inline int gettimeofday(timeval *result, void *zone) {
  if (zone) *(struct timezone *)zone = {0, 0};
  __ws::set_microseconds(result, __ws::clock_nanoseconds(CLOCK_REALTIME) / 1000);
  return 0;
}

#define timeradd(a, b, result) __ws::set_microseconds(result, __ws::microseconds(a) + __ws::microseconds(b))
#define timersub(a, b, result) __ws::set_microseconds(result, __ws::microseconds(a) - __ws::microseconds(b))
#define timercmp(a, b, relation) (__ws::microseconds(a) relation __ws::microseconds(b))
#define timerclear(time) __ws::set_microseconds(time, 0)
