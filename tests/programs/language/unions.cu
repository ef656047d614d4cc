#include <cstdio>
#include <initializer_list>

union Bits { float real; unsigned whole; struct { unsigned short low, high; } halves; };
struct Value {
  enum { Integer, Text } tag;
  union { long integer; const char *text; };
  Value(long n) : tag(Integer), integer(n) {}
  Value(const char *s) : tag(Text), text(s) {}
};
union Defaulted { char c; int n = 77; int twice() const { return 2 * n; } };
union Vector { struct { float x, y; }; float at[2]; };

int main() {
  Bits bits = {1.5f}, named = {.whole = 0x40490fdb}, copy = bits;
  copy.halves.high ^= 0x8000;
  printf("%x %g %g\n", bits.whole, named.real, copy.real);
  for (Value v : {Value(4L), Value("four")}) v.tag == Value::Text ? printf("%s\n", v.text) : printf("%ld ", v.integer);
  union { int number; char bytes[4]; };
  number = 0x00636261;
  Vector vector{{1, 2}};
  vector.at[1] += vector.x;
  printf("%s %d %g\n", bytes, Defaulted().twice(), vector.y);
}
