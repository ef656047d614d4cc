#include "shapes.h"
#include <cerrno>
#include <iomanip>
#include <iostream>

struct float3 { char mine; };
static int dim3 = announce("shapes.cpp");
int Shape::made = 0;
Shape::~Shape() = default;
std::string Shape::name() const { return "shape in " + unit; }
Square::Square(double side) : side(side) { made++; }
double Square::area() const { return side * side * sizeof(float3) * dim3; }
std::unique_ptr<Shape> makeShape(const std::string &kind) {
  std::cout << std::fixed << std::setprecision(2);
  errno = 33;
  if (kind == "square") return std::make_unique<Square>(3);
  if (kind == "far") std::vector<int>().at(1);
  throw BadShape("no " + kind);
}
void each(const std::vector<int> &values, std::function<void(int)> visit) {
  struct Guard { ~Guard() { std::cout << "left each\n"; } } guard;
  for (int value : values) visit(value);
}
struct Hidden::Inside { int value = 42; };
Hidden::Hidden() : inside(new Inside) {}
Hidden::~Hidden() = default;
int Hidden::get() const { return inside->value + counter<int>()++; }

template <class T> T sum(const T *values, int n) { T all = 0; while (n--) all += values[n]; return all; }
template int sum<int>(const int *, int);
template float sum(const float *, int);
template <class T> void Stack<T>::push(T value) { items.push_back(value); count++; }
template <class T> T Stack<T>::top() const { return items.back(); }
template <class T> int Stack<T>::count = 10;
template struct Stack<int>;
template <> const char *describe(char) { return "a char"; }

std::map<std::string, int> config::table = {{"a", 1}};
const float config::weights[] = {0.5f, 0.25f};
int pick(Plain plain, Mode mode) { return mode == Mode::slow ? plain.x : 0; }
int (*squareFromOtherUnit())(int) { return square; }
