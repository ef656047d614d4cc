#pragma once

namespace __ws {
// One argument of a `...`: see src/ir/layout.ts.
struct Argument {
  long value;
  int tag;
};
}

typedef __ws::Argument *va_list;

// The entry of the host's `long double` holds its address.
__host__ __device__ inline void *__va_value(va_list entry) { return entry->tag == 4 ? *(void **)entry : entry; }

#define va_start(list, last) ((void)((list) = (va_list)__builtin_va_args()))
#define va_arg(list, type) (*(type *)__va_value((list)++))
#define va_copy(to, from) ((void)((to) = (from)))
#define va_end(list) ((void)0)
