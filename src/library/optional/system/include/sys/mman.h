// A mapping is a block of the heap. That of a file is a copy, and a shared one is written back when it is synced or ends.
#pragma once
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define PROT_NONE 0
#define PROT_READ 1
#define PROT_WRITE 2
#define PROT_EXEC 4
#define MAP_FILE 0
#define MAP_SHARED 0x01
#define MAP_PRIVATE 0x02
#define MAP_FIXED 0x10
#define MAP_ANONYMOUS 0x20
#define MAP_ANON MAP_ANONYMOUS
#define MAP_LOCKED 0x2000
#define MAP_NORESERVE 0x4000
#define MAP_POPULATE 0x8000
#define MAP_HUGETLB 0x40000
#define MAP_FAILED ((void *)-1)
#define MS_ASYNC 1
#define MS_INVALIDATE 2
#define MS_SYNC 4
#define MCL_CURRENT 1
#define MCL_FUTURE 2
#define MADV_NORMAL 0
#define MADV_RANDOM 1
#define MADV_SEQUENTIAL 2
#define MADV_WILLNEED 3
#define MADV_HUGEPAGE 14

namespace __ws {
struct Mapping {
  char *start;
  size_t size;
  // Of a file that is to be written back, or else -1.
  int descriptor;
  off_t offset;
  Mapping *next;
};
inline Mapping *mappings;

int copy_descriptor(int descriptor);

inline void write_back(const Mapping &mapping) {
  struct stat status;
  if (mapping.descriptor < 0 || fstat(mapping.descriptor, &status) != 0 || status.st_size <= mapping.offset) return;
  size_t room = status.st_size - mapping.offset;
  pwrite(mapping.descriptor, mapping.start, room < mapping.size ? room : mapping.size, mapping.offset);
}

inline void write_all_back() {
  for (Mapping *mapping = mappings; mapping; mapping = mapping->next) write_back(*mapping);
}

inline size_t whole_pages(size_t size) { return (size + 4095) / 4096 * 4096; }
inline void *fail_to_map(int error) { return errno = error, MAP_FAILED; }
}

inline void *mmap(void *, size_t size, int protection, int flags, int descriptor, off_t offset) {
  if (flags & MAP_FIXED) __ws::lack("MAP_FIXED");
  if (size == 0 || offset % 4096 != 0 || !(flags & (MAP_SHARED | MAP_PRIVATE))) return __ws::fail_to_map(EINVAL);
  bool isFile = !(flags & MAP_ANONYMOUS), writesBack = isFile && flags & MAP_SHARED && protection & PROT_WRITE;
  if (isFile && !__ws::is_open(descriptor)) return __ws::fail_to_map(EBADF);
  if (isFile && __ws::descriptor_error(descriptor, __ws::readable)) return __ws::fail_to_map(EACCES);
  if (writesBack && __ws::descriptor_error(descriptor, __ws::writable)) return __ws::fail_to_map(EACCES);
  // The host has no huge pages set aside.
  char *start = flags & MAP_HUGETLB || (long)size < 0 ? nullptr : (char *)calloc(__ws::whole_pages(size), 1);
  if (!start) return __ws::fail_to_map(ENOMEM);
  if (isFile) pread(descriptor, start, size, offset);
  if (writesBack) atexit(__ws::write_all_back);
  __ws::Mapping *mapping = (__ws::Mapping *)malloc(sizeof(__ws::Mapping));
  *mapping = {start, size, writesBack ? __ws::copy_descriptor(descriptor) : -1, offset, __ws::mappings};
  __ws::mappings = mapping;
  return start;
}

inline int munmap(void *start, size_t size) {
  if ((size_t)start % 4096 != 0 || size == 0) return __ws::check_error(EINVAL);
  __ws::Mapping **link = &__ws::mappings;
  while (*link && (*link)->start != start) link = &(*link)->next;
  __ws::Mapping *mapping = *link;
  // A mapping of which only a part is given up stays whole.
  if (!mapping || __ws::whole_pages(size) < mapping->size) return 0;
  __ws::write_back(*mapping);
  if (mapping->descriptor >= 0) close(mapping->descriptor);
  *link = mapping->next;
  free(mapping);
  free(start);
  return 0;
}

inline int msync(void *, size_t, int) { return __ws::write_all_back(), 0; }
inline int madvise(void *, size_t, int) { return 0; }
inline int mlock(const void *, size_t) { return 0; }
inline int munlock(const void *, size_t) { return 0; }
inline int mlockall(int) { return 0; }
inline int munlockall() { return 0; }
[[warpscope::unsupported("protecting pages")]] int mprotect(void *start, size_t size, int protection);
[[warpscope::unsupported("sharing between processes")]] int shm_open(const char *name, int flags, mode_t mode);
[[warpscope::unsupported("sharing between processes")]] int shm_unlink(const char *name);
