#pragma once

namespace std {
class exception {
public:
  exception() noexcept {}
  virtual ~exception() noexcept {}
  virtual const char *what() const noexcept { return "std::exception"; }
};

class bad_alloc : public exception {
public:
  const char *what() const noexcept override { return "std::bad_alloc"; }
};

class bad_array_new_length : public bad_alloc {
public:
  const char *what() const noexcept override { return "std::bad_array_new_length"; }
};

class bad_cast : public exception {
public:
  const char *what() const noexcept override { return "std::bad_cast"; }
};
}
