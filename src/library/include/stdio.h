#pragma once
#include <bits/files.h>
#include <stdarg.h>
#include <string.h>
#include <sys/types.h>

struct FILE {
  int descriptor;
};
typedef long fpos_t;

namespace __ws {
inline FILE standard_input = {0}, standard_output = {1}, standard_error = {2};
int access_of_mode(const char *mode);
}

#define stdin (&__ws::standard_input)
#define stdout (&__ws::standard_output)
#define stderr (&__ws::standard_error)
#define EOF (-1)
#define BUFSIZ 8192
#define FILENAME_MAX 4096
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2

int printf(const char *format, ...);
__device__ int printf(const char *format, ...) __asm__("device.printf");
int fprintf(FILE *file, const char *format, ...);
int sprintf(char *to, const char *format, ...);
int snprintf(char *to, size_t size, const char *format, ...);
int vprintf(const char *format, va_list arguments) __asm__("printf");
int vfprintf(FILE *file, const char *format, va_list arguments) __asm__("fprintf");
int vsprintf(char *to, const char *format, va_list arguments) __asm__("sprintf");
int vsnprintf(char *to, size_t size, const char *format, va_list arguments) __asm__("snprintf");
int scanf(const char *format, ...);
int fscanf(FILE *file, const char *format, ...);
int sscanf(const char *text, const char *format, ...);
int vscanf(const char *format, va_list arguments) __asm__("scanf");
int vfscanf(FILE *file, const char *format, va_list arguments) __asm__("fscanf");
int vsscanf(const char *text, const char *format, va_list arguments) __asm__("sscanf");
int feof(FILE *file);
int ferror(FILE *file);
void clearerr(FILE *file);

inline int fclose(FILE *file) {
  bool closed = __ws::close_descriptor(file->descriptor);
  if (file->descriptor > 2) {
    __ws::drop_descriptor(file->descriptor);
    free(file);
  }
  return closed ? 0 : EOF;
}

inline FILE *freopen(const char *path, const char *mode, FILE *file) {
  if (!path) return file;
  return __ws::check_error(__ws::open_path(file->descriptor, path, __ws::access_of_mode(mode))) ? nullptr : file;
}

namespace __ws {
inline FILE *new_file() {
  FILE *file = (FILE *)malloc(sizeof(FILE));
  file->descriptor = new_descriptor();
  return file;
}
}

inline FILE *fopen(const char *path, const char *mode) {
  FILE *file = __ws::new_file();
  if (path && freopen(path, mode, file)) return file;
  fclose(file);
  return nullptr;
}

inline FILE *fdopen(int descriptor, const char *) {
  if (!__ws::is_open(descriptor)) return __ws::error_number = 9 /* EBADF */, nullptr;
  if (descriptor <= 2) return descriptor == 0 ? stdin : descriptor == 1 ? stdout : stderr;
  FILE *file = (FILE *)malloc(sizeof(FILE));
  file->descriptor = descriptor;
  return file;
}

inline int remove(const char *path) {
  return __ws::check_error(__ws::remove_path(path, __ws::removes_file | __ws::removes_folder));
}
inline int rename(const char *from, const char *to) { return __ws::check_error(__ws::rename_path(from, to)); }

inline FILE *tmpfile() {
  FILE *file = fopen("/tmp/tmpfile", "w+");
  remove("/tmp/tmpfile");
  return file;
}

// Nothing is buffered.
inline int fflush(FILE *) { return 0; }
inline void setbuf(FILE *, char *) {}
inline int setvbuf(FILE *, char *, int, size_t) { return 0; }
inline int fileno(FILE *file) { return file->descriptor; }

inline int fputc(int c, FILE *file) { return __ws::write_byte(file->descriptor, c); }
inline int putc(int c, FILE *file) { return __ws::write_byte(file->descriptor, c); }
inline int putchar(int c) { return __ws::write_byte(1, c); }
inline int fputs(const char *text, FILE *file) { return fprintf(file, "%s", text) < 0 ? EOF : 1; }
inline int puts(const char *text) { return __ws::write_bytes(1, text, strlen(text)) + (putchar('\n') != EOF); }
inline size_t fwrite(const void *from, size_t size, size_t count, FILE *file) {
  return size ? __ws::write_bytes(file->descriptor, from, size * count) / size : 0;
}
inline void perror(const char *text) {
  if (text && *text) fprintf(stderr, "%s: ", text);
  fprintf(stderr, "%s\n", strerror(__ws::error_number));
}

inline int fgetc(FILE *file) { return __ws::read_byte(file->descriptor); }
inline int getc(FILE *file) { return __ws::read_byte(file->descriptor); }
inline int getchar() { return __ws::read_byte(0); }
inline int ungetc(int c, FILE *file) { return c == EOF ? EOF : __ws::unread_byte(file->descriptor, c & 255); }
inline size_t fread(void *to, size_t size, size_t count, FILE *file) {
  return size ? __ws::read_bytes(file->descriptor, to, size * count) / size : 0;
}

inline char *fgets(char *to, int size, FILE *file) {
  if (size <= 0) return nullptr;
  size_t line = __ws::distance_to(file->descriptor, '\n', size) + 1;
  size_t length = fread(to, 1, line < (size_t)size ? line : size - 1, file);
  if (length == 0 && size > 1) return nullptr;
  to[length] = 0;
  return to;
}

inline ssize_t getdelim(char **line, size_t *capacity, int delimiter, FILE *file) {
  size_t wanted = __ws::distance_to(file->descriptor, delimiter, ~0UL) + 1;
  if (!*line || *capacity <= wanted) {
    free(*line);
    *line = (char *)malloc(*capacity = wanted < 120 ? 120 : wanted + 1);
  }
  size_t length = fread(*line, 1, wanted, file);
  (*line)[length] = 0;
  return length ? length : -1;
}
inline ssize_t getline(char **line, size_t *capacity, FILE *file) { return getdelim(line, capacity, '\n', file); }

inline int fseek(FILE *file, long offset, int origin) {
  return __ws::seek(file->descriptor, offset, origin, __ws::readable | __ws::writable) < 0 ? -1 : 0;
}
inline long ftell(FILE *file) { return __ws::seek(file->descriptor, 0, SEEK_CUR, 0); }
inline int fseeko(FILE *file, off_t offset, int origin) { return fseek(file, offset, origin); }
inline off_t ftello(FILE *file) { return ftell(file); }
inline int fgetpos(FILE *file, fpos_t *position) { return (*position = ftell(file)) < 0; }
inline int fsetpos(FILE *file, const fpos_t *position) { return fseek(file, *position, SEEK_SET); }
inline void rewind(FILE *file) {
  fseek(file, 0, SEEK_SET);
  clearerr(file);
}
