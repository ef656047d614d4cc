#include <cinttypes>
#include <cmath>
#include <cstdarg>
#include <cstdio>

static int total(int count, ...) {
  va_list terms;
  va_start(terms, count);
  int sum = 0;
  while (count--) sum += va_arg(terms, int) * va_arg(terms, double);
  va_end(terms);
  return sum;
}

static void note(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vfprintf(stdout, format, arguments);
  va_end(arguments);
}

int main() {
  printf("[%d] [%5d] [%-5d] [%05d] [%+d] [% d] [%.3d] [%8.3d] [%.0d]\n", -1, 2, 3, -4, 5, 6, 7, -8, 0);
  printf("[%u] [%x] [%#X] [%#o] [%#x] [%hhd] [%hu] [%ld] [%llu] [%zu]\n", -1, 255, 255, 8, 0, 200, -1, -1L, -1ULL,
         sizeof(int));
  printf("[%*d] [%*d] [%.*f] [%c] [%3c] [%%] [%" PRIx64 "]\n", 4, 1, -4, 2, 2, 3.14159, 'a', 'b', UINT64_MAX);
  printf("[%s] [%8s] [%-8s] [%.2s] [%5s] [%p]\n", "text", "text", "text", "text", "é", (void *)0);
  printf("%.0f %.0f %.0f %.1f %.2f %.2f %#.0f %f\n", 0.5, 1.5, 2.5, 0.25, 0.125, 1.005, 3.0, -0.0);
  printf("%f %.30f %.15e %e %E %010.2f %+.1e\n", 1e22, 0.1, 1e23, 0.0, 5e-324, -1.5, 9.96);
  printf("%g %g %g %g %g %#g %.0g %G %.10g\n", 100000.0, 1e6, 0.0001, 0.00001, 999999.5, 1.0, 25.0, 1e-10, 1.0 / 3);
  printf("%a %a %.2a %A %a\n", 1.0, 0.1, 1.999, -2.5, 0.0);
  printf("%f %F %5.1f %05f\n", INFINITY, -INFINITY, NAN, INFINITY);
  char text[8];
  int length = snprintf(text, sizeof text, "%d apples", 12345), before;
  printf("%d [%s]%n\n", length, text, &before);
  printf("%d %d\n", before, total(2, 3, 3.0, 4, 4.0));
  note("%s %.1f\n", "forwarded", 2.5f);
  puts("line");
  fputs("end", stdout);
  putchar('\n');
}
