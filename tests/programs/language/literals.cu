#include <cstdio>

constexpr unsigned long long operator""_KiB(unsigned long long n) { return n << 10; }
size_t operator""_length(const char *, size_t length) { return length; }
int operator""_code(char c) { return c; }

int main() {
  printf("%d %d %d %d %g %g\n", 0b1010, 0755, 0XfF, 1'000'000, 1.e2, .5E-1f);
  printf("%d %d %d %d %d %x\n", '\n', '\0', '\377', '\x41', '\'', 'ab');
  printf("%s|%s|%s\n", "a" "b" u8"é", "\x41" "B\1012", R"x(a\n")x");
  printf("%zu %zu %zu %zu\n", sizeof "abc", sizeof "a\0b", sizeof 'a', sizeof u'a');
  printf("%c %c %llu %zu %d\n", "abc"[1], 2["abc"], 4_KiB, "four"_length, 'A'_code);
  char padded[6] = "hi", braced[] = {"yo"};
  printf("%d %zu %d\n", padded[5], sizeof braced, nullptr == (char *)0);
}
