#include <cstdio>

int value = 1;
namespace outer {
int value = 2;
namespace inner { int value = 3; int sum() { return value + outer::value + ::value; } }
inline namespace v2 { int version() { return 2; } }
struct Tag { friend const char *hidden(Tag) { return "friend"; } };
const char *describe(Tag) { return "by argument"; }
int later();
}
namespace outer::inner { int reopened() { return value * 10; } }
int outer::later() { return value; }
namespace { int unnamed = 7; }
namespace left { int f(int) { return 1; } }
namespace right { int f(double) { return 2; } using namespace left; }
namespace shortcut = outer::inner;
struct stat { int size; };
int stat(int n) { return n + 1; }

int main() {
  printf("%d %d %d %d\n", shortcut::sum(), shortcut::reopened(), outer::version(), outer::later());
  printf("%s %s %d\n", describe(outer::Tag()), hidden(outer::Tag{}), unnamed);
  using namespace right;
  using outer::value;
  {
    int value = ::value + 40;
    printf("%d ", value);
  }
  struct stat s = {stat(1)};
  printf("%d %d %d %d\n", value, f(1), f(1.0), s.size);
}
