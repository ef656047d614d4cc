#pragma once

namespace __ws {
// One argument of a `...`: see src/ir/layout.ts.
struct Argument {
  long value;
  int tag;
};
}

typedef __ws::Argument *va_list;

#define va_start(list, last) ((void)((list) = (va_list)__builtin_va_args()))
#define va_arg(list, type) (*(type *)(list)++)
#define va_copy(to, from) ((void)((to) = (from)))
#define va_end(list) ((void)0)
