#include <cstdio>

#define STRING(x) #x
#define EXPANDED(x) STRING(x)
#define JOIN_(a, b) a##b
#define JOIN(a, b) JOIN_(a, b)
#define PICK(a, b, c, n, ...) n
#define COUNT(...) PICK(__VA_ARGS__, 3, 2, 1, 0)
#define LOG(format, ...) printf("%d: " format "\n", __LINE__, ##__VA_ARGS__)
#define SQUARE(x) x * x
#define COLOURS(X) X(red) X(green) X(blue)
#define size 3

#if size > 2 && !defined(MISSING) && __cplusplus >= 201703L
#define BRANCH "first"
#elif 1 / 0
#endif

#define NAME(colour) #colour,
const char *names[] = {COLOURS(NAME)};

int main() {
  int JOIN(value, size) = SQUARE(1 + 2);
  LOG("%s %s %d", STRING(size), EXPANDED(size), value3);
  LOG("plain");
  LOG("%d %d %s %s", COUNT(a), COUNT(a, (b, c), d), names[2], BRANCH);
  puts(STRING(  "quoted\n"   'c' ));
}
