#pragma once
// What compiled code calls without naming it: start, exit, run-time types and exceptions.
#include <bits/exception.h>
#include <stddef.h>

void *malloc(size_t size);
void free(void *block);
__device__ void *malloc(size_t size) __asm__("device.malloc");
__device__ void free(void *block) __asm__("device.free");
void abort();
void _Exit(int code);
void __assert_fail(const char *condition, const char *file, unsigned line, const char *function)
    __asm__("host_assert_fail");
__device__ void __assert_fail(const char *condition, const char *file, unsigned line, const char *function)
    __asm__("device.assert");

namespace __ws {
struct BaseInfo;
}

namespace std {
class type_info {
public:
  const char *name() const { return mangled_name; }
  size_t hash_code() const { return (size_t)this; }
  bool before(const type_info &other) const { return (size_t)this < (size_t)&other; }
  bool operator==(const type_info &other) const { return this == &other; }
  bool operator!=(const type_info &other) const { return this != &other; }

  const char *mangled_name;
  long base_count;
  const __ws::BaseInfo *bases;
};
}

namespace __ws {
inline thread_local int error_number;

// Ends the run as `unsupported`.
void lack(const char *feature);

// Turns 0 or an error number into what POSIX calls give.
inline int check_error(int error) {
  if (error) error_number = error;
  return error ? -1 : 0;
}

int argument_count();
size_t argument_size(int index);
void copy_argument(int index, char *to);

inline int argc() { return argument_count(); }

inline char **argv() {
  int count = argument_count();
  char **arguments = (char **)malloc((count + 1) * sizeof(char *));
  for (int i = 0; i < count; i++) copy_argument(i, arguments[i] = (char *)malloc(argument_size(i)));
  arguments[count] = nullptr;
  return arguments;
}

struct ExitAction {
  void (*run)(void *);
  void *argument;
  ExitAction *next;
};
inline ExitAction *exit_actions;

inline void run_exit_actions() {
  while (ExitAction *action = exit_actions) {
    exit_actions = action->next;
    action->run(action->argument);
  }
}
// A pointer, so that a program with no such action need not compile the above.
inline void (*before_exit)();

inline void at_exit(void (*run)(void *), void *argument) {
  before_exit = run_exit_actions;
  ExitAction *action = (ExitAction *)malloc(sizeof(ExitAction));
  action->run = run;
  action->argument = argument;
  action->next = exit_actions;
  exit_actions = action;
}

struct BaseInfo {
  const std::type_info *type;
  long offset;
};

inline void *find_base(void *object, const std::type_info *type, const std::type_info *target) {
  if (type == target) return object;
  for (long i = 0; i < type->base_count; i++) {
    void *base = find_base((char *)object + type->bases[i].offset, type->bases[i].type, target);
    if (base) return base;
  }
  return nullptr;
}

inline void *dynamic_cast_to(void *object, const std::type_info *target) {
  if (!object) return nullptr;
  void **table = *(void ***)object;
  void *whole = (char *)object + ((long *)table)[-2];
  return target ? find_base(whole, (const std::type_info *)table[-1], target) : whole;
}

inline void throw_bad_cast() { throw std::bad_cast(); }

__host__ __device__ void pure_virtual();

// Lies just before each thrown object.
struct alignas(16) Thrown {
  const std::type_info *type;
  void (*destroy)(void *);
  Thrown *outer_in_flight;
  void *converted;
  // Handlers, exception_ptrs and a flight under way.
  int holders;
};
struct Handler {
  Thrown *thrown;
  Handler *outer;
};
inline thread_local Thrown *in_flight;
inline thread_local Handler *handler;
inline thread_local int try_depth;
inline void (*terminate_handler)();

// Null arguments stand for no exception, and for one that is no std::exception.
void report_termination(const char *mangled_type, const char *what);

// Most programs handle no exception. Throwing then comes to this report, and its code need not be compiled.
#define __WS_THROW(mangled_type, what, exception)               \
  if constexpr (__builtin_sees_exceptions()) throw exception; \
  else __ws::report_termination(mangled_type, what)

inline void terminate() {
  if (terminate_handler) terminate_handler();
  Thrown *thrown = in_flight ? in_flight : handler ? handler->thrown : nullptr;
  void *standard = thrown ? find_base(thrown + 1, thrown->type, &typeid(std::exception)) : nullptr;
  report_termination(thrown ? thrown->type->mangled_name : nullptr,
                     standard ? ((std::exception *)standard)->what() : nullptr);
}

inline void *allocate_exception(size_t size) { return (Thrown *)malloc(sizeof(Thrown) + size) + 1; }

inline void release(Thrown *thrown) {
  if (--thrown->holders > 0) return;
  if (thrown->destroy) thrown->destroy(thrown + 1);
  free(thrown);
}

inline void set_in_flight(Thrown *thrown) {
  thrown->holders++;
  thrown->outer_in_flight = in_flight;
  in_flight = thrown;
  if (try_depth == 0) terminate();
  __builtin_unwind();
}

inline void raise(void *object, const std::type_info *type, void (*destroy)(void *)) {
  Thrown *thrown = (Thrown *)object - 1;
  thrown->type = type;
  thrown->destroy = destroy;
  thrown->holders = 0;
  set_in_flight(thrown);
}

inline void rethrow() {
  if (!handler) terminate();
  set_in_flight(handler->thrown);
}

inline void *catches(const std::type_info *type) {
  char *object = (char *)(in_flight + 1);
  if (!type) return object;
  char *found = (char *)find_base(object, in_flight->type, type);
  if (!found || type->mangled_name[0] != 'P') return found;
  // For a pointer, the base's offset applies to its value.
  char *pointer = *(char **)object;
  in_flight->converted = pointer ? pointer + (found - object) : nullptr;
  return &in_flight->converted;
}

inline void begin_catch() {
  Handler *entered = (Handler *)malloc(sizeof(Handler));
  entered->thrown = in_flight;
  entered->outer = handler;
  handler = entered;
  in_flight = in_flight->outer_in_flight;
}

inline void end_catch() {
  Handler *left = handler;
  handler = left->outer;
  release(left->thrown);
  free(left);
}
}

inline void exit(int code) {
  if (__ws::before_exit) __ws::before_exit();
  _Exit(code);
}
