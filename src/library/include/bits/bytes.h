#pragma once
// Bulk work on memory, for headers that must not make string.h's names visible.
#include <stddef.h>

namespace __ws {
// The two may overlap.
void copy_bytes(void *to, const void *from, size_t size) __asm__("memmove");
void fill_bytes(void *to, int byte, size_t size) __asm__("memset");
// Copies the first of `count` elements over the others.
void repeat_element(void *first, size_t size, size_t count);
}
