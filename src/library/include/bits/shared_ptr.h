#pragma once
#include <bits/unique_ptr.h>

namespace __ws {
struct Owners {
  // All strong owners together count as one weak one. Real counts are atomic, and `volatile` tells racecheck so.
  volatile long strong = 1, weak = 1;
  virtual ~Owners() {}
  virtual void dispose() = 0;

  void drop_weak() {
    if (--weak == 0) delete this;
  }
  void drop_strong() {
    if (--strong == 0) dispose(), drop_weak();
  }
};

template <class T, class Deleter> struct OwnersOf : Owners {
  T *object;
  Deleter deleter;
  OwnersOf(T *owned, Deleter given) : object(owned), deleter(std::move(given)) {}
  void dispose() override { deleter(object); }
};

struct KnowsItsOwners {};
}

namespace std {
struct bad_weak_ptr : exception {
  const char *what() const noexcept override { return "bad_weak_ptr"; }
};

template <class T> class weak_ptr;

template <class T> class shared_ptr : public __ws::SmartPointer<remove_extent_t<T>> {
public:
  __ws::Owners *__owners = nullptr;
  typedef weak_ptr<T> weak_type;

  shared_ptr() noexcept {}
  shared_ptr(nullptr_t) noexcept {}
  template <class U>
  explicit shared_ptr(U *owned) : shared_ptr(owned, default_delete<conditional_t<is_array_v<T>, T, U>>()) {}
  template <class U, class Deleter> shared_ptr(U *owned, Deleter deleter) {
    this->__target = owned;
    __owners = new __ws::OwnersOf<U, Deleter>(owned, std::move(deleter));
    if constexpr (__is_class(U))
      if constexpr (__is_base_of(__ws::KnowsItsOwners, U))
        if (owned) owned->__self.__watch(__owners, owned);
  }
  template <class U> shared_ptr(const shared_ptr<U> &owner, remove_extent_t<T> *part) { __share(owner.__owners, part); }
  shared_ptr(const shared_ptr &other) noexcept { __share(other.__owners, other.get()); }
  shared_ptr(shared_ptr &&other) noexcept { swap(other); }
  template <class U, __ws::IfPointsTo<U, T> = 0> shared_ptr(shared_ptr<U> other) {
    __share(other.__owners, other.get());
  }
  template <class U, class Deleter, __ws::IfPointsTo<U, T> = 0> shared_ptr(unique_ptr<U, Deleter> &&other) {
    if (other) shared_ptr(other.release(), std::move(other.get_deleter())).swap(*this);
  }
  template <class Deleter> shared_ptr(nullptr_t, Deleter deleter) : shared_ptr((remove_extent_t<T> *)nullptr, std::move(deleter)) {}
  template <class U> explicit shared_ptr(const weak_ptr<U> &watcher) : shared_ptr(watcher.lock()) {
    if (!__owners) throw bad_weak_ptr();
  }
  ~shared_ptr() {
    if (__owners) __owners->drop_strong();
  }
  shared_ptr &operator=(shared_ptr other) noexcept { return swap(other), *this; }

  template <class... Args> void reset(Args... args) { shared_ptr(args...).swap(*this); }
  long use_count() const noexcept { return __owners ? __owners->strong : 0; }
  bool unique() const noexcept { return use_count() == 1; }
  void swap(shared_ptr &other) noexcept {
    std::swap(this->__target, other.__target);
    std::swap(__owners, other.__owners);
  }
  void __share(__ws::Owners *owners, remove_extent_t<T> *target) {
    this->__target = target;
    if ((__owners = owners)) owners->strong++;
  }
};

template <class T> class weak_ptr {
  __ws::Owners *owners = nullptr;
  remove_extent_t<T> *target = nullptr;

public:
  typedef remove_extent_t<T> element_type;

  weak_ptr() noexcept {}
  weak_ptr(const weak_ptr &other) noexcept { __watch(other.owners, other.target); }
  template <class U> weak_ptr(const shared_ptr<U> &owner) noexcept { __watch(owner.__owners, owner.get()); }
  template <class U, __ws::IfPointsTo<U, T> = 0> weak_ptr(const weak_ptr<U> &other) noexcept : weak_ptr(other.lock()) {}
  ~weak_ptr() { reset(); }
  weak_ptr &operator=(const weak_ptr &other) noexcept { return __watch(other.owners, other.target), *this; }

  void reset() noexcept { __watch(nullptr, nullptr); }
  void swap(weak_ptr &other) noexcept { std::swap(owners, other.owners), std::swap(target, other.target); }
  long use_count() const noexcept { return owners ? owners->strong : 0; }
  bool expired() const noexcept { return use_count() == 0; }
  shared_ptr<T> lock() const noexcept {
    shared_ptr<T> owner;
    if (!expired()) owner.__share(owners, target);
    return owner;
  }
  void __watch(__ws::Owners *watched, remove_extent_t<T> *object) {
    if (watched) watched->weak++;
    if (owners) owners->drop_weak();
    owners = watched, target = object;
  }
};

template <class T> class enable_shared_from_this : public __ws::KnowsItsOwners {
public:
  mutable weak_ptr<T> __self;

  enable_shared_from_this() {}
  enable_shared_from_this(const enable_shared_from_this &) {}
  enable_shared_from_this &operator=(const enable_shared_from_this &) { return *this; }
  weak_ptr<T> weak_from_this() const { return __self; }
  shared_ptr<T> shared_from_this() const {
    if (__self.expired()) throw bad_weak_ptr();
    return __self.lock();
  }
};

template <class T, class... Args> shared_ptr<T> make_shared(Args &&...args) {
  if constexpr (is_array_v<T>) return shared_ptr<T>(new remove_extent_t<T>[size_t(args...)]());
  else return shared_ptr<T>(new T(static_cast<Args &&>(args)...));
}
template <class T, class U> shared_ptr<T> static_pointer_cast(const shared_ptr<U> &from) {
  return shared_ptr<T>(from, static_cast<T *>(from.get()));
}
template <class T, class U> shared_ptr<T> const_pointer_cast(const shared_ptr<U> &from) {
  return shared_ptr<T>(from, const_cast<T *>(from.get()));
}
template <class T, class U> shared_ptr<T> reinterpret_pointer_cast(const shared_ptr<U> &from) {
  return shared_ptr<T>(from, reinterpret_cast<T *>(from.get()));
}
template <class T, class U> shared_ptr<T> dynamic_pointer_cast(const shared_ptr<U> &from) {
  T *target = dynamic_cast<T *>(from.get());
  return target ? shared_ptr<T>(from, target) : shared_ptr<T>();
}
}
