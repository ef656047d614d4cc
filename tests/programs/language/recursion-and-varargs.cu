#include <cstdarg>
#include <cstdio>

bool odd(unsigned);
bool even(unsigned n) { return n == 0 || odd(n - 1); }
bool odd(unsigned n) { return n != 0 && even(n - 1); }
int ackermann(int m, int n) { return !m ? n + 1 : ackermann(m - 1, n ? ackermann(m, n - 1) : 1); }
struct Range { long low, high; };
Range widen(Range r, int n) { return n ? widen({r.low - n, r.high + r.low}, n - 1) : r; }

double total(const char *kinds, ...) {
  va_list args, again;
  va_start(args, kinds);
  va_copy(again, args);
  double sum = va_arg(again, int);
  for (; *kinds; kinds++)
    sum += *kinds == 'i' ? va_arg(args, int) : *kinds == 'd' ? va_arg(args, double) : *va_arg(args, long *);
  va_end(again);
  va_end(args);
  return sum;
}

int main() {
  long thousand = 1000;
  printf("%d %d %ld\n", even(5001), ackermann(2, 3), widen({1, 2}, 4).high);
  printf("%g\n", total("idpi", 'a', 0.5f, &thousand, true));
}
