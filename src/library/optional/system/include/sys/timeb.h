#pragma once
#include <time.h>

struct timeb {
  time_t time;
  unsigned short millitm;
  short timezone, dstflag;
};

inline int ftime(struct timeb *now) {
  long milliseconds = __ws::clock_nanoseconds(CLOCK_REALTIME) / 1000000;
  *now = {milliseconds / 1000, (unsigned short)(milliseconds % 1000), 0, 0};
  return 0;
}
