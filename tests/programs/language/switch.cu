#include <cstdio>

enum class Key : long { Low = -5000000000, High = 5000000000 };

void copy(char *to, const char *from, int count) {
  int rounds = (count + 3) / 4;
  switch (count % 4) {
    case 0: do { *to++ = *from++;
    case 3: *to++ = *from++;
    case 2: *to++ = *from++;
    case 1: *to++ = *from++;
    } while (--rounds > 0);
  }
}

int main() {
  for (int i = -1; i < 6; i++) {
    switch (int twice = i * 2; twice) {
      int hidden;
      default: printf("d"); [[fallthrough]];
      case 0: printf("z"); break;
      case 1 + 1: continue;
      case 4: case sizeof(short) * 3: {
        hidden = twice;
        switch (hidden) case 6: printf("six");
        printf("%d", hidden);
      }
    }
    printf(" ");
  }
  switch (Key::High) {
    case Key::Low: puts("low"); break;
    case Key::High: puts("high");
  }
  switch (0) {}
  char text[9] = {};
  copy(text, "abcdefgh", 7);
  puts(text);
}
