#include <cfloat>
#include <cmath>
#include <cstdio>
#include <limits>
#include <type_traits>

static_assert(std::is_same<decltype(std::sqrt(2.0f)), float>::value && std::is_same_v<decltype(sqrt(2)), double>);
static_assert(std::is_same_v<decltype(pow(2.0f, 2)), double> && std::is_same_v<decltype(abs(-2.5f)), float>);
static_assert(std::numeric_limits<short>::min() == -32768 && std::numeric_limits<unsigned>::max() == 4294967295u);
static_assert(std::numeric_limits<long>::digits10 == 18 && std::numeric_limits<float>::epsilon() == FLT_EPSILON);

int main() {
  for (double x : {-2.5, -0.3, 0.001, 0.9, 1.0, 1.7, 5.0, 20.25})
    printf("%.13g %.13g %.13g %.12g | %.7g %.7g\n", erf(x), erfc(x), tgamma(x), lgamma(x), erff(x), expf(x));
  int exponent, quotient;
  double whole, mantissa = frexp(5e-324, &exponent), rest = remquo(-29.0, 3.0, &quotient), part = modf(-3.25, &whole);
  printf("%g %d %g %d %g %g\n", mantissa, exponent, rest, quotient % 8, part, whole);
  printf("%g %g %g %g %d %g\n", ldexp(1e-300, 1500), ldexp(3.0, -1075), remainder(5.0, 2.0), logb(0.1), ilogb(1024.0),
         fdim(5, 3));
  printf("%.17g %.9g %g\n", nextafter(1.0, 2.0), nextafterf(1.0f, 0.0f), nextafter(0.0, -1.0));
  printf("%ld %ld %g %g %g\n", lround(-2.5), lrint(2.5), round(0.49999999999999994), fmax(NAN, 1),
         std::hypot(2.0, 3.0, 6.0));
  printf("%d %d %d %d\n", std::isnan(sqrt(-1.0)), std::isnormal(1e-40f), std::signbit(-0.0),
         std::fpclassify(0.0) == FP_ZERO);
}
