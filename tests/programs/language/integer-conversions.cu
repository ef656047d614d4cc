#include <climits>
#include <cstdio>

const char *type(int) { return "int"; }
const char *type(unsigned) { return "unsigned"; }
const char *type(long) { return "long"; }
const char *type(unsigned long) { return "unsigned long"; }
const char *type(long long) { return "long long"; }
const char *type(unsigned long long) { return "unsigned long long"; }
const char *type(char) { return "char"; }
const char *type(bool) { return "bool"; }

int main() {
  printf("%s, %s, %s, %s\n", type(2147483647), type(2147483648), type(0x80000000), type(0x100000000));
  printf("%s, %s, %s, %s\n", type(1u + 1L), type(1ul + 1LL), type('a' + 'b'), type((unsigned short)1));
  printf("%s, %s, %s, %s\n", type(true ? 'a' : 'b'), type(true ? 'a' : 0), type(!5), type(1 << 2L));
  printf("%s, %s, %s\n", type(sizeof 0), type(+true), type(U'x' + 1));
  unsigned char byte = 250;
  signed char small = 127;
  short half = -1;
  bool flag = 256;
  byte += 10;
  small++;
  flag += 2;
  printf("%d %d %u %lu %d\n", byte, small, (unsigned)half, (unsigned long)(unsigned)half, flag);
  int negative = -7;
  unsigned two = 2;
  printf("%d %d %u %ld\n", negative < two, negative < (long)two, negative / two, negative / (long)two);
  negative /= two;
  half >>= 3;
  byte = ~byte >> 4;
  printf("%d %d %d\n", negative, half, byte);
  long long wide = INT_MIN;
  printf("%lld %llu %d %lld\n", -wide, 0ull - wide, (int)(wide * 3 + 5), LLONG_MIN / 10 % 1000);
}
