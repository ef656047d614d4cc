#include <cstdio>

struct Padding { long unused = 0; };
struct Shape {
  int width = 2, height = 3;
  int area() const { return width * height; }
  virtual int sides() const { return 0; }
  static int dimensions() { return 2; }
};
struct Square : Padding, Shape { int sides() const override { return 4; } };

template <class T, class M> M get(const T &object, M T::*member) { return object.*member; }

int main() {
  int Shape::*fields[] = {&Shape::width, &Shape::height}, Shape::*none = nullptr;
  int (Shape::*method)() const = &Shape::area;
  int (*plain)() = &Shape::dimensions;
  Square square;
  Shape *shape = &square;
  for (auto field : fields) shape->*field += 1;
  printf("%d %d %d\n", (shape->*method)(), get(*shape, &Shape::height), plain());
  method = &Shape::sides;
  printf("%d %d %d\n", (square.*method)(), none == nullptr, fields[0] != fields[1]);
}
