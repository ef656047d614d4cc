#pragma once
// With <string> alone, a program can declare an `operator<<` of its own.
#include <string_view>

namespace std {
// Templates, since programs write `template <class C, class T> basic_ostream<C, T> &operator<<(...)`.
template <class Char, class Traits = char_traits<Char>> class basic_ostream {
  __WS_LACKED_UNLESS((__is_same(Char, char)), "streams of any character but char");
};
template <class Char, class Traits = char_traits<Char>> class basic_istream : basic_ostream<Char, Traits> {};
typedef basic_ostream<char> ostream;
typedef basic_istream<char> istream;
}
