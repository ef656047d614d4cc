#pragma once
// Files have a kind and a size. Their owners and times are 0, and their permissions are fixed.
#include <bits/files.h>
#include <bits/file_status.h>

#define S_ISDIR(mode) (((mode) & S_IFMT) == S_IFDIR)
#define S_ISCHR(mode) (((mode) & S_IFMT) == S_IFCHR)
#define S_ISREG(mode) (((mode) & S_IFMT) == S_IFREG)
#define S_ISLNK(mode) (((mode) & S_IFMT) == S_IFLNK)
#define S_IREAD S_IRUSR
#define S_IWRITE S_IWUSR
#define ACCESSPERMS 0777

namespace __ws {
inline int give_status(int error, long size, struct stat *status) {
  if (error) return check_error(error);
  *status = {};
  status->st_nlink = 1;
  status->st_mode = size < 0 ? S_IFDIR | 0755 : S_IFREG | 0644;
  status->st_size = size < 0 ? 4096 : size;
  status->st_blksize = 4096;
  status->st_blocks = (status->st_size + 4095) / 4096 * 8;
  return 0;
}
}

inline int stat(const char *path, struct stat *status) {
  long size = 0;
  int error = __ws::measure_path(path, &size);
  return __ws::give_status(error, size, status);
}
inline int lstat(const char *path, struct stat *status) { return stat(path, status); }
inline int fstat(int descriptor, struct stat *status) {
  long size = 0;
  int error = __ws::measure_descriptor(descriptor, &size);
  return __ws::give_status(error, size, status);
}
inline int mkdir(const char *path, mode_t) { return __ws::check_error(__ws::make_folder(path)); }
