#include <cstdio>

struct Meters { double value; Meters(double v) : value(v) {} operator double() const { return value; } };
struct Feet { double value; explicit Feet(double v) : value(v) {} operator Meters() const { return value * 0.25; } };
struct Handle { int *p; explicit operator bool() const { return p; } explicit operator long() const { return *p; } };
struct Buffer { int data[3] = {4, 5, 6}; operator int *() { return data; } };
struct Cell { int n; operator int &() { return n; } };
struct Any { template <class T> operator T() const { return T(sizeof(T)); } };
struct Both { operator int() const { return 1; } operator float() const { return 2.5f; } };
struct Callable { using F = int (*)(int); operator F() const { return [](int x) { return x + 1; }; } };
double length(Meters m) { return m; }

int main() {
  Meters m = 2;
  printf("%g %g %g %d\n", m * 2 + 1, length(Feet(8)), length(3), m < 2.5);
  int n = 9;
  Handle handle{&n};
  if (handle && !Handle{}) printf("%ld %d\n", static_cast<long>(handle), handle ? 1 : 0);
  Buffer buffer;
  Cell cell{1};
  int &inside = cell;
  inside += buffer[1] + *(buffer + 2);
  switch (cell) { case 12: puts("twelve"); }
  short narrow = Any();
  double wide = Any();
  int whole = Both();
  float real = Both();
  printf("%d %g %d %g %d\n", narrow, wide, whole, real, Callable()(4));
}
