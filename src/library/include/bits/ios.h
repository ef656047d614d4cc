#pragma once
#include <bits/partial/system_error.h>
#include <clocale>
#include <exception>
#include <string>

namespace __ws {
// The natives of src/library/libc/streams.ts read and write these fields.
struct Format {
  int descriptor, flags, width, precision, fill, state;
};
}

namespace std {
typedef long streamsize, streamoff, streampos;

// Only a descriptor: the bytes are with the natives.
class streambuf {
public:
  int __descriptor;
  explicit streambuf(int descriptor) : __descriptor(descriptor) {}
  int sgetc() { return __ws::peek_byte(__descriptor); }
  int sbumpc() { return __ws::read_byte(__descriptor); }
  int sputc(char c) { return __ws::write_byte(__descriptor, c); }
  streamsize sgetn(char *to, streamsize count) { return __ws::read_bytes(__descriptor, to, count); }
  streamsize sputn(const char *from, streamsize count) { return __ws::write_bytes(__descriptor, from, count); }

protected:
  [[warpscope::unsupported("stream buffers of one's own")]] streambuf();
};

class ios_base {
public:
  typedef int fmtflags, iostate, openmode, seekdir;
  static constexpr fmtflags boolalpha = 1, dec = 2, fixed = 4, hex = 8, internal = 16, left = 32, oct = 64, right = 128;
  static constexpr fmtflags scientific = 256, showbase = 512, showpoint = 1024, showpos = 2048, skipws = 4096;
  static constexpr fmtflags unitbuf = 8192, uppercase = 16384;
  static constexpr fmtflags adjustfield = left | right | internal, basefield = dec | oct | hex;
  static constexpr fmtflags floatfield = scientific | fixed;
  static constexpr iostate goodbit = 0, badbit = 1, eofbit = 2, failbit = 4;
  static constexpr openmode app = 1, ate = 2, binary = 4, in = 8, out = 16, trunc = 32;
  static constexpr seekdir beg = 0, cur = 1, end = 2;
  struct failure : system_error {
    explicit failure(const string &what) : system_error(1, iostream_category(), what) {}
  };

  __ws::Format __format;

  fmtflags flags() const { return __format.flags; }
  fmtflags flags(fmtflags all) { return std::exchange(__format.flags, all); }
  fmtflags setf(fmtflags added) { return flags(__format.flags | added); }
  fmtflags setf(fmtflags added, fmtflags mask) { return flags((__format.flags & ~mask) | (added & mask)); }
  void unsetf(fmtflags removed) { __format.flags &= ~removed; }
  streamsize precision() const { return __format.precision; }
  streamsize precision(streamsize digits) { return std::exchange(__format.precision, (int)digits); }
  streamsize width() const { return __format.width; }
  streamsize width(streamsize columns) { return std::exchange(__format.width, (int)columns); }
  static bool sync_with_stdio(bool = true) { return true; }

protected:
  // The flags are `skipws | dec`. Nearly every program compiles this, and the names would cost it all their kin.
  explicit ios_base(int descriptor) : __format{descriptor, 4098, 0, 6, ' ', 0} {}
  ios_base(const ios_base &) = delete;
  ios_base &operator=(const ios_base &) = delete;
};

#define __WS_WHAT "basic_ios::clear: iostream error"
class ios : public ios_base {
protected:
  streambuf __own;
  streambuf *__buffer = &__own;
  iostate __throwing = 0;

  void __swap(ios &other) {
    std::swap(__format, other.__format);
    std::swap(__own, other.__own);
    std::swap(__throwing, other.__throwing);
  }

public:
  typedef streampos pos_type;
  typedef streamoff off_type;
  typedef char char_type;
  typedef int int_type;
  typedef char_traits<char> traits_type;

  explicit ios(int descriptor) : ios_base(descriptor), __own(descriptor) {}
  explicit ios(streambuf *buffer) : ios(-1) { rdbuf(buffer); }

  iostate rdstate() const { return __format.state; }
  void clear(iostate state = goodbit) {
    __format.state = state;
    setstate(0);
  }
  void setstate(iostate added) {
    if ((__format.state |= added) & __throwing) { __WS_THROW("NSt8ios_base7failureE", __WS_WHAT, failure("basic_ios::clear")); }
  }
  bool good() const { return __format.state == goodbit; }
  bool eof() const { return __format.state & eofbit; }
  bool fail() const { return __format.state & (failbit | badbit); }
  bool bad() const { return __format.state & badbit; }
  explicit operator bool() const { return !fail(); }
  bool operator!() const { return fail(); }
  iostate exceptions() const { return __throwing; }
  void exceptions(iostate states) { __throwing = states, setstate(goodbit); }

  char fill() const { return __format.fill; }
  char fill(char c) { return std::exchange(__format.fill, c); }
  char widen(char c) const { return c; }
  char narrow(char c, char) const { return c; }
  ostream *tie(ostream * = nullptr) { return nullptr; }
  streambuf *rdbuf() const { return __buffer; }
  streambuf *rdbuf(streambuf *buffer) {
    __format.descriptor = buffer ? buffer->__descriptor : -1;
    __format.state = buffer ? goodbit : badbit;
    return std::exchange(__buffer, buffer);
  }
  ios &copyfmt(const ios &other) {
    const __ws::Format &from = other.__format;
    __format = {__format.descriptor, from.flags, from.width, from.precision, from.fill, __format.state};
    return *this;
  }
};

inline ios_base &boolalpha(ios_base &s) { return s.setf(ios::boolalpha), s; }
inline ios_base &noboolalpha(ios_base &s) { return s.unsetf(ios::boolalpha), s; }
inline ios_base &showbase(ios_base &s) { return s.setf(ios::showbase), s; }
inline ios_base &noshowbase(ios_base &s) { return s.unsetf(ios::showbase), s; }
inline ios_base &showpoint(ios_base &s) { return s.setf(ios::showpoint), s; }
inline ios_base &noshowpoint(ios_base &s) { return s.unsetf(ios::showpoint), s; }
inline ios_base &showpos(ios_base &s) { return s.setf(ios::showpos), s; }
inline ios_base &noshowpos(ios_base &s) { return s.unsetf(ios::showpos), s; }
inline ios_base &skipws(ios_base &s) { return s.setf(ios::skipws), s; }
inline ios_base &noskipws(ios_base &s) { return s.unsetf(ios::skipws), s; }
inline ios_base &uppercase(ios_base &s) { return s.setf(ios::uppercase), s; }
inline ios_base &nouppercase(ios_base &s) { return s.unsetf(ios::uppercase), s; }
inline ios_base &unitbuf(ios_base &s) { return s.setf(ios::unitbuf), s; }
inline ios_base &nounitbuf(ios_base &s) { return s.unsetf(ios::unitbuf), s; }
inline ios_base &left(ios_base &s) { return s.setf(ios::left, ios::adjustfield), s; }
inline ios_base &right(ios_base &s) { return s.setf(ios::right, ios::adjustfield), s; }
inline ios_base &internal(ios_base &s) { return s.setf(ios::internal, ios::adjustfield), s; }
inline ios_base &dec(ios_base &s) { return s.setf(ios::dec, ios::basefield), s; }
inline ios_base &hex(ios_base &s) { return s.setf(ios::hex, ios::basefield), s; }
inline ios_base &oct(ios_base &s) { return s.setf(ios::oct, ios::basefield), s; }
inline ios_base &fixed(ios_base &s) { return s.setf(ios::fixed, ios::floatfield), s; }
inline ios_base &scientific(ios_base &s) { return s.setf(ios::scientific, ios::floatfield), s; }
inline ios_base &hexfloat(ios_base &s) { return s.setf(ios::floatfield), s; }
inline ios_base &defaultfloat(ios_base &s) { return s.unsetf(ios::floatfield), s; }
}
