#pragma once
#include <string.h>

namespace __ws {
// Drops the slashes at the end of a path that is more than one slash, and gives the last that is left.
inline char *last_slash(char *path) {
  for (size_t end = strlen(path); end > 1 && path[end - 1] == '/';) path[--end] = 0;
  return strrchr(path, '/');
}
}

inline char *basename(char *path) {
  if (!path || !*path) return (char *)".";
  char *slash = __ws::last_slash(path);
  return slash && slash[1] ? slash + 1 : path;
}

inline char *dirname(char *path) {
  char *slash = path ? __ws::last_slash(path) : nullptr;
  if (!slash) return (char *)".";
  slash[1] = 0;
  __ws::last_slash(path);
  return path;
}
