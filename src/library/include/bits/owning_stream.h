#pragma once
// What string streams and file streams share.
#include <istream>

namespace __ws {
// A stream with a descriptor of its own.
template <class Stream> class Owning : public Stream {
public:
  Owning() : Stream(new_descriptor()) {}
  Owning(Owning &&other) noexcept : Stream(new_descriptor()) { swap(other); }
  Owning &operator=(Owning &&other) noexcept { return swap(other), *this; }
  ~Owning() { drop_descriptor(__own_descriptor()); }
  void swap(Owning &other) { this->__swap(other); }

protected:
  int __own_descriptor() const { return this->__own.__descriptor; }
};

inline int access_of(std::ios::openmode mode) {
  return (mode & std::ios::in ? readable : 0) | (mode & std::ios::out ? writable : 0) |
         (mode & std::ios::ate ? at_end : 0);
}
}

namespace std {
// For a temporary stream.
template <class Stream, class T, enable_if_t<__is_base_of(ostream, Stream) && !__is_same(ostream, Stream), int> = 0>
Stream &&operator<<(Stream &&stream, const T &value) {
  static_cast<ostream &>(stream) << value;
  return static_cast<Stream &&>(stream);
}
template <class Stream, class T, enable_if_t<__is_base_of(istream, Stream) && __is_class(__ws::Bare<T>), int> = 0>
Stream &&operator>>(Stream &&stream, T &&value) {
  static_cast<istream &>(stream) >> static_cast<T &&>(value);
  return static_cast<Stream &&>(stream);
}
}
