#include <cmath>
#include <cstdio>
int main() {
  volatile long double v[] = {0.0L, -0.0L, 1, -1, 2, -2, 1e-3000L, INFINITY, -INFINITY};
#define T(f)                                                                                                           \
  printf(#f);                                                                                                          \
  for (long double x : v)                                                                                              \
    printf(" %.15Lg", f(x));                                                                                           \
  puts("");
  T(sqrtl)
  T(cbrtl) T(expl) T(exp2l) T(expm1l) T(logl) T(log2l) T(log10l) T(log1pl) T(sinl) T(cosl) T(tanl) T(asinl) T(acosl)
      T(atanl) T(sinhl) T(coshl) T(tanhl)
#define B(f)                                                                                                           \
  for (long double y : v) {                                                                                            \
    printf(#f);                                                                                                        \
    for (long double x : v)                                                                                            \
      printf(" %.15Lg", f(y, x));                                                                                      \
    puts("");                                                                                                          \
  }
          B(powl) B(atan2l) B(hypotl) B(fmodl)
}
