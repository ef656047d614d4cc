#pragma once
// What sys/stat.h and fcntl.h both declare.
#include <sys/types.h>

#define S_IFMT 0170000
#define S_IFDIR 0040000
#define S_IFCHR 0020000
#define S_IFREG 0100000
#define S_IFLNK 0120000
#define S_IRWXU 0700
#define S_IRUSR 0400
#define S_IWUSR 0200
#define S_IXUSR 0100
#define S_IRWXG 070
#define S_IRGRP 040
#define S_IWGRP 020
#define S_IXGRP 010
#define S_IRWXO 07
#define S_IROTH 04
#define S_IWOTH 02
#define S_IXOTH 01
#define st_atime st_atim.tv_sec
#define st_mtime st_mtim.tv_sec
#define st_ctime st_ctim.tv_sec

struct stat {
  unsigned long st_dev, st_ino, st_nlink;
  mode_t st_mode;
  unsigned st_uid, st_gid;
  unsigned long st_rdev;
  off_t st_size;
  long st_blksize, st_blocks;
  timespec st_atim, st_mtim, st_ctim;
  long __reserved[3];
};
