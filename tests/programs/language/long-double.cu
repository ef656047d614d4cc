#include <cfloat>
#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
struct Stats {
  int n;
  long double sum, squares;
};
static long double table[3] = {0.1L, 1e-4000L, -3};
constexpr long double third = 1.0L / 3;
long double factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }
void twice(long double &x) { x *= 2; }
long double total(int n, ...) {
  va_list list;
  va_start(list, n);
  long double s = 0;
  while (n--)
    s += va_arg(list, long double);
  va_end(list);
  return s;
}
int main() {
  printf("%zu %zu %.21Lg %.21Lg %Lg %Lf\n", sizeof(long double), alignof(Stats), third, table[0], table[1], table[2]);
  Stats s{};
  for (int i = 1; i <= 1000; i++) {
    s.n++;
    s.sum += 1.0L / i;
    s.squares += (long double)i * i / 7;
  }
  printf("%d %.25Lf %.10Le %La %.3La\n", s.n, s.sum, s.squares, s.sum, s.squares);
  printf("%.0Lf %Lg %.20Lg\n", factorial(25), factorial(1000), factorial(3) / factorial(7));
  long double x = 0.1, y = 0.1f, z = 18446744073709551615ull, zero = 0;
  twice(x);
  y++;
  --y;
  printf("%.22Lf %.22Lf %.1Lf %llu %d %.17g %.9g %d\n", x, y, z, (unsigned long long)z, (int)-s.sum, (double)s.sum,
         (float)s.sum, (bool)zero);
  printf("%Lf %Lf %Lf %5Lf %d %d %d %d\n", 1 / zero, -zero, zero / zero, -1 / zero, x < y, x == x, zero / zero != zero,
         x >= 0.2L);
  printf("%Lg %Lg %Lg %Lg %d\n", LDBL_MAX, LDBL_MIN, LDBL_EPSILON, LDBL_TRUE_MIN, LDBL_DIG);
  long double eps = 1;
  while (1 + eps / 2 > 1)
    eps /= 2;
  long double (*f)(int) = factorial;
  long double *heap = new long double[2]{1.5L};
  heap[1] = x > 0 ? f(4) : -x;
  long double old = heap[0]++;
  printf("%Lg %Lg %Lg %Lg %.20Lg %d %f\n", eps, heap[0], heap[1], old, total(2, third, x), 7, 2.5);
  delete[] heap;
  sscanf("3.14159265358979323846 1e4000", "%Lf %Lg", &x, &y);
  printf("%.20Lf %Lg %.20Lf\n", x, y, strtold("-0.7", nullptr));
  unsigned char bytes[16];
  memcpy(bytes, &x, 10);
  for (int i = 0; i < 10; i++)
    printf("%02x", bytes[i]);
  puts("");
  printf("%.20Lf %.20Lf %.0Lf %.18Lf %.18Lf %.18Lf %.18Lf\n", sqrtl(2), std::sqrt(x), powl(3, 40), std::pow(x, 2),
         expl(1), logl(10), 4 * atanl(1));
  printf("%Lg %Lg %Lg %Lg %Lg %Lg %Lg %ld %d %Lg\n", fabsl(-x), std::abs(-x), floorl(-x), std::ceil(x), roundl(2.5L),
         fmodl(x, 1), std::fmax(x, 2), std::lround(x), std::isnan(x), ldexpl(x, 9000));
}
