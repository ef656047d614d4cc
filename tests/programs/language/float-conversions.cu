#include <cmath>
#include <cstdio>

int main() {
  float tenth = 0.1f, sum = 0;
  for (int i = 0; i < 1000; i++) sum += tenth;
  printf("%.9g %.17g %d\n", sum, (double)tenth, tenth == 0.1);
  int big = 16777217;
  long long wide = (1LL << 60) + (1LL << 36) + 1;
  unsigned long long top = ~0ull;
  printf("%.1f %.1f %.1f %.1f\n", (float)big, (float)wide, (double)wide, (float)top);
  double value = -3.99, huge = 1.8e19;
  printf("%d %ld %llu %d\n", (int)value, (long)(value * 1e12), (unsigned long long)huge, (bool)0.01);
  int scaled = 7;
  scaled *= 1.5;
  scaled -= 0.5f;
  sum = 1e8f;
  sum += 4.000000001;
  sum++;
  printf("%d %.1f\n", scaled, sum);
  double zero = 0, nan = NAN;
  printf("%g %g %g %d %d %d %d\n", -zero, 1 / -zero, 0 - zero, nan == nan, nan != nan, !(nan < 1), !nan);
  printf("%g %g %g\n", (float)1e-45, (float)(zero + 3.4e38) * 2, 0x1.8p-1f);
}
