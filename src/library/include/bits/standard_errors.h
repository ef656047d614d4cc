#pragma once
// The classes of <stdexcept>, without the string class that throws them.
#include <bits/bytes.h>
#include <bits/runtime.h>
#include <string.h>
#include <type_traits>

namespace __ws {
int format_text(char *to, size_t size, const char *format, ...) __asm__("snprintf");

class Error : public std::exception {
  char *message;

public:
  explicit Error(const char *text) : message(strdup(text)) {}
  template <class String, class = decltype(std::declval<const String &>().c_str())>
  explicit Error(const String &text) : message(strdup(text.c_str())) {}
  Error(const Error &other) noexcept : message(strdup(other.message)) {}
  ~Error() noexcept override { free(message); }
  Error &operator=(const Error &other) noexcept {
    char *former = message;
    message = strdup(other.message);
    free(former);
    return *this;
  }
  const char *what() const noexcept override { return message; }
};
}

namespace std {
struct logic_error : __ws::Error { using __ws::Error::Error; };
struct runtime_error : __ws::Error { using __ws::Error::Error; };
struct domain_error : logic_error { using logic_error::logic_error; };
struct invalid_argument : logic_error { using logic_error::logic_error; };
struct length_error : logic_error { using logic_error::logic_error; };
struct out_of_range : logic_error { using logic_error::logic_error; };
struct range_error : runtime_error { using runtime_error::runtime_error; };
struct overflow_error : runtime_error { using runtime_error::runtime_error; };
struct underflow_error : runtime_error { using runtime_error::runtime_error; };
}

namespace __ws {
// The texts are libstdc++'s, since programs print them.
inline void throw_out_of_range(const char *format, size_t index, size_t size) {
  char text[160];
  format_text(text, sizeof text, format, index, size);
  __WS_THROW("St12out_of_range", text, std::out_of_range((const char *)text));
}
inline void throw_length_error(const char *what) { __WS_THROW("St12length_error", what, std::length_error(what)); }
inline void throw_logic_error(const char *what) { __WS_THROW("St11logic_error", what, std::logic_error(what)); }
}
