#include <cstdio>
#include <cstring>

enum Mode { Off, On, Auto };
struct Flags { unsigned a : 3; int b : 4; bool c : 1; Mode mode : 2; unsigned : 0; unsigned char d : 7, e : 2; };
struct Wide { unsigned long long low : 40; long long high : 24; };
struct Straddle { char c; int x : 20, : 2, y : 10; };
Flags global = {9 & 7, -3, true, Auto, 100, 3};

int main() {
  Flags f = global;
  printf("%d ", f.a = 13);
  f.b -= 6;
  printf("%d ", f.e++);
  f.c = 2;
  printf("%u %d %d %d %d %d %d\n", f.a, f.b, f.c, f.mode, f.d, f.e, f.a - 6 < 0);
  Wide w{0xffffffffffull, -2};
  unsigned long long raw;
  w.high *= 1000;
  memcpy(&raw, &w, sizeof raw);
  ++w.low;
  printf("%llx %llu %lld\n", raw, (unsigned long long)w.low, (long long)w.high);
  const int &copy = f.b;
  f.b = 1;
  printf("%zu %zu %zu %d\n", sizeof(Flags), sizeof(Wide), sizeof(Straddle), copy);
}
