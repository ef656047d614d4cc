#pragma once
// A program cannot start host threads, so a lock is either free or will never be.
#include <chrono>
#include <system_error>
#include <tuple>

namespace std {
class mutex {
  bool is_held = false;

public:
  constexpr mutex() noexcept {}
  mutex(const mutex &) = delete;
  void lock() {
    if (!try_lock()) __ws::lack("waiting for a std::mutex that is already locked");
  }
  bool try_lock() { return !std::exchange(is_held, true); }
  void unlock() { is_held = false; }
};

template <class Mutex> class lock_guard {
  Mutex &held;

public:
  explicit lock_guard(Mutex &given) : held(given) { held.lock(); }
  lock_guard(const lock_guard &) = delete;
  ~lock_guard() { held.unlock(); }
};

template <class Mutex> class scoped_lock : lock_guard<Mutex> {
public:
  explicit scoped_lock(Mutex &given) : lock_guard<Mutex>(given) {}
};

template <class Mutex> class unique_lock {
  Mutex &target;
  bool owns = false;

public:
  explicit unique_lock(Mutex &given) : target(given) { lock(); }
  unique_lock(const unique_lock &) = delete;
  ~unique_lock() {
    if (owns) target.unlock();
  }
  void lock() { target.lock(), owns = true; }
  void unlock() { target.unlock(), owns = false; }
  bool owns_lock() const noexcept { return owns; }
};

struct once_flag {
  bool __is_done = false;
};
template <class F, class... Args> void call_once(once_flag &flag, F &&f, Args &&...args) {
  if (!flag.__is_done) __ws::invoke(f, static_cast<Args &&>(args)...);
  flag.__is_done = true;
}
}
