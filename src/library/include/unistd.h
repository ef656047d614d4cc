#pragma once
#include <bits/processors.h>
#include <bits/getopt.h>
#include <bits/files.h>
#include <stdint.h>
#include <time.h>

#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define STDERR_FILENO 2
#define F_OK 0
#define X_OK 1
#define W_OK 2
#define R_OK 4
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define _SC_PAGESIZE 30
#define _SC_PAGE_SIZE 30
#define _SC_NPROCESSORS_CONF 83
#define _SC_NPROCESSORS_ONLN 84

typedef unsigned useconds_t;

inline unsigned sleep(unsigned seconds) { return __ws::sleep_nanoseconds(seconds * 1000000000L), 0; }
inline int usleep(useconds_t microseconds) { return __ws::sleep_nanoseconds(microseconds * 1000L), 0; }
inline pid_t getpid() { return 4242; }
inline int getpagesize() { return 4096; }
inline long sysconf(int name) {
  if (name == _SC_PAGESIZE) return getpagesize();
  if (name != _SC_NPROCESSORS_CONF && name != _SC_NPROCESSORS_ONLN) __ws::lack("this question to sysconf");
  return __ws::processor_count;
}
inline int isatty(int) { return 0; }
inline void _exit(int code) { _Exit(code); }

inline ssize_t read(int descriptor, void *to, size_t size) {
  if (__ws::check_error(__ws::descriptor_error(descriptor, __ws::readable))) return -1;
  return __ws::read_bytes(descriptor, to, size);
}
inline ssize_t write(int descriptor, const void *from, size_t size) {
  if (__ws::check_error(__ws::descriptor_error(descriptor, __ws::writable))) return -1;
  return __ws::write_bytes(descriptor, from, size);
}
inline int fsync(int descriptor) { return __ws::check_error(__ws::is_open(descriptor) ? 0 : 9 /* EBADF */); }
inline int close(int descriptor) {
  if (fsync(descriptor)) return -1;
  __ws::drop_descriptor(descriptor);
  return 0;
}
inline off_t lseek(int descriptor, off_t offset, int origin) {
  if (fsync(descriptor)) return -1;
  off_t position = __ws::seek(descriptor, offset, origin, __ws::readable | __ws::writable);
  return position < 0 ? __ws::check_error(22 /* EINVAL */) : position;
}
inline ssize_t pread(int descriptor, void *to, size_t size, off_t offset) {
  off_t position = lseek(descriptor, 0, SEEK_CUR);
  ssize_t count = lseek(descriptor, offset, SEEK_SET) < 0 ? -1 : read(descriptor, to, size);
  return lseek(descriptor, position, SEEK_SET), count;
}
inline ssize_t pwrite(int descriptor, const void *from, size_t size, off_t offset) {
  off_t position = lseek(descriptor, 0, SEEK_CUR);
  ssize_t count = lseek(descriptor, offset, SEEK_SET) < 0 ? -1 : write(descriptor, from, size);
  return lseek(descriptor, position, SEEK_SET), count;
}
inline int ftruncate(int descriptor, off_t size) { return __ws::check_error(__ws::resize_file(descriptor, size)); }

inline int unlink(const char *path) { return __ws::check_error(__ws::remove_path(path, __ws::removes_file)); }
inline int rmdir(const char *path) { return __ws::check_error(__ws::remove_path(path, __ws::removes_folder)); }
inline int access(const char *path, int mode) {
  long size = 0;
  if (__ws::check_error(__ws::measure_path(path, &size))) return -1;
  return __ws::check_error(mode & X_OK && size >= 0 ? 13 /* EACCES */ : 0);
}
