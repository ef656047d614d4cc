// The order is unspecified, yet programs such as `make(rand(), rand())` print what GCC's choice gives.
#include <cstdio>

int next() { static int n = 0; return ++n; }
void show(int a, int b, int c) { printf("%d %d %d\n", a, b, c); }
struct Point {
  Point(int x, int y) { printf("%d %d\n", x, y); }
  void move(int x, int y) { printf("%d %d\n", x, y); }
};

int main() {
  show(next(), next(), next());
  printf("%d %d\n", next(), next());
  Point point(next(), next());
  point.move(next(), next());
  printf("%d\n", next() * 100 - next());
}
