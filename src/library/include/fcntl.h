#pragma once
#include <bits/files.h>
#include <bits/file_status.h>

#define O_RDONLY 0
#define O_WRONLY 01
#define O_RDWR 02
#define O_ACCMODE 03
#define O_CREAT 0100
#define O_EXCL 0200
#define O_TRUNC 01000
#define O_APPEND 02000
// These change nothing for a file in memory.
#define O_NONBLOCK 04000
#define O_SYNC 04010000
#define O_CLOEXEC 02000000
#define O_LARGEFILE 0

inline int open(const char *path, int flags, mode_t = 0) {
  int direction = flags & O_ACCMODE;
  int access = (direction != O_WRONLY ? __ws::readable : 0) | (direction != O_RDONLY ? __ws::writable : 0);
  if (flags & O_CREAT) access |= __ws::creates | (flags & O_EXCL ? __ws::exclusive : 0);
  if (flags & O_TRUNC) access |= __ws::truncates;
  if (flags & O_APPEND) access |= __ws::appends;
  int descriptor = __ws::new_descriptor();
  if (__ws::check_error(__ws::open_path(descriptor, path, access)) == 0) return descriptor;
  __ws::drop_descriptor(descriptor);
  return -1;
}

inline int creat(const char *path, mode_t mode) { return open(path, O_WRONLY | O_CREAT | O_TRUNC, mode); }
