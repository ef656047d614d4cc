// In hundredths of a second.
#pragma once
#include <time.h>

struct tms { clock_t tms_utime, tms_stime, tms_cutime, tms_cstime; };

inline clock_t times(struct tms *used) {
  if (used) *used = {clock() / 10000, 0, 0, 0};
  return __ws::clock_nanoseconds(CLOCK_MONOTONIC) / 10000000;
}
