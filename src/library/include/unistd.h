#pragma once
#include <bits/getopt.h>
#include <stdint.h>
#include <time.h>

#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define STDERR_FILENO 2

typedef unsigned useconds_t;

inline unsigned sleep(unsigned seconds) { return __ws::sleep_nanoseconds(seconds * 1000000000L), 0; }
inline int usleep(useconds_t microseconds) { return __ws::sleep_nanoseconds(microseconds * 1000L), 0; }
inline pid_t getpid() { return 4242; }
inline int getpagesize() { return 4096; }
inline int isatty(int) { return 0; }
inline void _exit(int code) { _Exit(code); }
inline ssize_t read(int descriptor, void *to, size_t size) { return __ws::read_bytes(descriptor, to, size); }
inline ssize_t write(int descriptor, const void *from, size_t size) {
  return __ws::write_bytes(descriptor, from, size);
}
