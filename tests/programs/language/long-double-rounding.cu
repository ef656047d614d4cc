#include <cmath>
#include <cstdint>
#include <cstdio>
uint64_t s = 88172645463325252ull;
uint64_t next() {
  s ^= s << 13;
  s ^= s >> 7;
  s ^= s << 17;
  return s;
}
long double any(int spread) {
  long double m = next() >> (next() % 8 ? 0 : next() % 64);
  int e = (int)(next() % (2 * spread + 1)) - spread;
  return ldexpl(next() & 1 ? m : -m, e - 64);
}
int main() {
  for (int i = 0; i < 45; i++) {
    int w = i % 3 == 0 ? 16450 : i % 3 == 1 ? 70 : 2;
    long double a = any(w);
    long double b = any(w);
    printf("%La %La %La %La %La %a %a %lld %d %u %La %La %La %La %La %.20Lg %.3La\n", a + b, a - b, a * b, a / b,
           sqrtl(fabsl(a)), (double)a, (float)a, (long long)a, (int)a, (unsigned)a, floorl(a), ceill(a), roundl(a),
           rintl(a), fmodl(a, b), a, b);
  }
}
