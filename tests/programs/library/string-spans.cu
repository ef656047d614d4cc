#include <cstdio>
#include <cstring>
#include <strings.h>

int sign(int x) { return (x > 0) - (x < 0); }

int main() {
  const char *texts[] = {"", "a", "A", "abc", "ABd", "aBc,x", "cab", "[", "_", "\xe9\xc9" "a", "\xc9"};
  for (const char *a : texts) {
    for (const char *b : texts) {
      printf(" %zu,%zu,%d,%d", strspn(a, b), strcspn(a, b), sign(strcasecmp(a, b)), sign(strncasecmp(a, b, 2)));
    }
    puts("");
  }
}
