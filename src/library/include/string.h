#pragma once
#include <bits/runtime.h>

__host__ __device__ void *memcpy(void *to, const void *from, size_t size) __asm__("memmove");
__host__ __device__ void *memset(void *to, int byte, size_t size);
void *memmove(void *to, const void *from, size_t size);
int memcmp(const void *a, const void *b, size_t size);
void *memchr(const void *bytes, int byte, size_t size);
size_t strnlen(const char *text, size_t limit);
int strncmp(const char *a, const char *b, size_t limit);
int strncasecmp(const char *a, const char *b, size_t limit);
char *strstr(const char *text, const char *part);
size_t strspn(const char *text, const char *accepted);
size_t strcspn(const char *text, const char *rejected);
size_t strlen(const char *text);
char *strcpy(char *to, const char *from);

inline int strcmp(const char *a, const char *b) { return strncmp(a, b, ~0UL); }
inline int strcoll(const char *a, const char *b) { return strcmp(a, b); }
inline int strcasecmp(const char *a, const char *b) { return strncasecmp(a, b, ~0UL); }
inline void bzero(void *to, size_t size) { memset(to, 0, size); }
inline char *strchr(const char *text, int c) { return (char *)memchr(text, c, strlen(text) + 1); }

inline char *strncpy(char *to, const char *from, size_t size) {
  size_t length = strnlen(from, size);
  memcpy(to, from, length);
  memset(to + length, 0, size - length);
  return to;
}

inline char *strcat(char *to, const char *from) {
  strcpy(to + strlen(to), from);
  return to;
}

inline char *strncat(char *to, const char *from, size_t limit) {
  size_t length = strnlen(from, limit);
  ((char *)memcpy(to + strlen(to), from, length))[length] = 0;
  return to;
}

inline char *strndup(const char *text, size_t limit) {
  size_t length = strnlen(text, limit);
  char *copy = (char *)memcpy(malloc(length + 1), text, length);
  copy[length] = 0;
  return copy;
}
inline char *strdup(const char *text) { return strndup(text, ~0UL); }

inline char *strrchr(const char *text, int c) {
  for (size_t i = strlen(text) + 1; i-- > 0;)
    if (text[i] == (char)c) return (char *)text + i;
  return nullptr;
}

inline char *strpbrk(const char *text, const char *wanted) {
  text += strcspn(text, wanted);
  return *text ? (char *)text : nullptr;
}

inline char *strtok_r(char *text, const char *separators, char **rest) {
  if (!text) text = *rest;
  text += strspn(text, separators);
  *rest = text + strcspn(text, separators);
  if (!*text) return nullptr;
  if (**rest) *(*rest)++ = 0;
  return text;
}

inline char *strtok(char *text, const char *separators) {
  static char *rest;
  return strtok_r(text, separators, &rest);
}

namespace __ws {
char *describe_error(int code, char *to);
}

inline char *strerror(int code) {
  static char text[64];
  return __ws::describe_error(code, text);
}
