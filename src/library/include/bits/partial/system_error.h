#pragma once
#include <cerrno>
#include <stdexcept>

namespace std {
enum class errc {
  no_such_file_or_directory = ENOENT,
  io_error = EIO,
  not_enough_memory = ENOMEM,
  permission_denied = EACCES,
  file_exists = EEXIST,
  not_a_directory = 20,
  is_a_directory = 21,
  invalid_argument = EINVAL,
  result_out_of_range = ERANGE,
  value_too_large = 75,
};

class error_category {
  const char *own_name;

public:
  constexpr explicit error_category(const char *given) : own_name(given) {}
  [[warpscope::unsupported("error categories of one's own")]] error_category();
  const char *name() const noexcept { return own_name; }
  string message(int code) const { return strcmp(own_name, "iostream") ? strerror(code) : "iostream error"; }
};
inline const error_category &generic_category() noexcept {
  static constexpr error_category category("generic");
  return category;
}
inline const error_category &system_category() noexcept {
  static constexpr error_category category("system");
  return category;
}
inline const error_category &iostream_category() noexcept {
  static constexpr error_category category("iostream");
  return category;
}

class error_code {
  int code;
  const error_category *kind;

public:
  error_code() noexcept : error_code(0, system_category()) {}
  error_code(int value, const error_category &category) noexcept : code(value), kind(&category) {}
  int value() const noexcept { return code; }
  const error_category &category() const noexcept { return *kind; }
  string message() const { return kind->message(code); }
  void clear() noexcept { *this = error_code(); }
  explicit operator bool() const noexcept { return code != 0; }
  bool operator==(errc condition) const noexcept { return code == (int)condition; }
  bool operator!=(errc condition) const noexcept { return code != (int)condition; }
};
inline error_code make_error_code(errc condition) noexcept { return error_code((int)condition, generic_category()); }

class system_error : public runtime_error {
  error_code cause;

public:
  system_error(error_code code) : runtime_error(code.message()), cause(code) {}
  system_error(error_code code, const string &what) : runtime_error(what + ": " + code.message()), cause(code) {}
  system_error(int value, const error_category &category) : system_error(error_code(value, category)) {}
  system_error(int value, const error_category &category, const string &what)
      : system_error(error_code(value, category), what) {}
  const error_code &code() const noexcept { return cause; }
};
}
