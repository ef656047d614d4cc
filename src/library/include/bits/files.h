#pragma once
// Open files, by descriptor: what FILE and the C++ streams are built on.
#include <bits/runtime.h>

namespace __ws {
// As in src/library/libc/open-file.ts.
enum Access { readable = 1, writable = 2, creates = 4, truncates = 8, appends = 16, at_end = 32, exclusive = 64 };

// A descriptor that is not open yet.
int new_descriptor();
void drop_descriptor(int descriptor);
// These give 0 or an error number.
int open_path(int descriptor, const char *path, int access);
enum Removable { removes_file = 1, removes_folder = 2 };
int remove_path(const char *path, int removable);
int rename_path(const char *from, const char *to);
int make_folder(const char *path);
// A folder's size is -1.
int measure_path(const char *path, long *size);
int measure_descriptor(int descriptor, long *size);
int resize_file(int descriptor, long size);
// `access` is readable or writable.
int descriptor_error(int descriptor, int access);
// Opens a list of a folder's names. Each has `d` for a folder or `f` before it, and a zero after it.
int open_listing(int descriptor, const char *path);

// Opens a file with no name that starts as a copy of `text`.
void open_text(int descriptor, const char *text, size_t size, int access);
bool close_descriptor(int descriptor);
bool is_open(int descriptor);
size_t file_size(int descriptor);
void copy_file(int descriptor, char *to);
// The next byte, or -1.
int read_byte(int descriptor);
int peek_byte(int descriptor);
// A negative `byte` is the one read last.
int unread_byte(int descriptor, int byte);
size_t read_bytes(int descriptor, void *to, size_t size);
// How many bytes come before the next `delimiter` or the end, up to `limit`.
size_t distance_to(int descriptor, int delimiter, size_t limit);
int write_byte(int descriptor, int byte);
size_t write_bytes(int descriptor, const void *from, size_t size);
// `which` is readable, writable or both: only a file with no name keeps the two positions apart. Gives -1 on failure.
long seek(int descriptor, long offset, int origin, int which);
}
