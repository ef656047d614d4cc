#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

int main() {
  char text[4] = "abc";
  volatile size_t none = 0;
  memset(text + 4, 'x', none);
  memmove(text + 4, text + 4, none);
  strcpy(text + 1, "");
  printf("%s %d\n", text, realloc(malloc(4), none) == nullptr);

  std::string line = "a,\xe9 b";
  for (const char *set : {", ", "", "\xe9", "ab", ""}) {
    printf("%d %d %zu\n", (int)line.find_first_of(set), (int)line.find_last_not_of(set), strspn(line.c_str(), set));
  }
}
