// The sequences of Thrust's engines and distributions, and the functions of its complex numbers.
#include <thrust/complex.h>
#include <thrust/random.h>
#include <cstdio>

template <class Engine> void sample(const char* name) {
  Engine usual, seeded(12345);
  usual.discard(99);
  printf("%s %llu %llu", name, (unsigned long long)usual(), (unsigned long long)seeded());
  printf(" %d", thrust::uniform_int_distribution<int>(-50, 5)(seeded));
  printf(" %.9f", thrust::uniform_real_distribution<double>(2, 5)(seeded));
  thrust::normal_distribution<double> normal(10, 3);
  for (int i = 0; i < 3; i++) printf(" %.7f", normal(seeded));
  printf("\n");
}

int main() {
  sample<thrust::minstd_rand0>("minstd_rand0");
  sample<thrust::minstd_rand>("minstd_rand");
  sample<thrust::ranlux24>("ranlux24");
  sample<thrust::ranlux48>("ranlux48");
  sample<thrust::taus88>("taus88");
  thrust::complex<float> z(-1.5f, 0.75f);
  z *= 2;
  z += thrust::complex<double>(1, 1);
  for (thrust::complex<float> w : {thrust::sqrt(z), thrust::sin(z), thrust::cos(z), thrust::tanh(z), thrust::log10(z), thrust::pow(z, 2.5f), 1.0f / z})
    printf("\n%.4f %.4f", w.real(), w.imag());
  printf("\n");
}
