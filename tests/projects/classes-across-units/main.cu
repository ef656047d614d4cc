#include <cerrno>
#include <cstdio>
#include <iostream>
#include <typeinfo>
#include "shapes.h"

int announce(const char *what) { std::printf("%s starts\n", what); return 1; }
static int dim = announce("main.cu");

int main() {
  auto shape = makeShape("square");
  std::cout << errno << " " << shape->area() << " " << shape->name() << " " << Shape::made << " " << Shape::sides << "\n";
  std::cout << (dynamic_cast<Square *>(shape.get()) != nullptr) << (typeid(*shape) == typeid(Square)) << "\n";
  try { makeShape("circle"); } catch (const BadShape &e) { std::cout << e.what() << "\n"; }
  try { makeShape("far"); } catch (const std::out_of_range &) { std::cout << "out of range\n"; }
  try { each({1, 2, 3}, [](int v) { if (v == 2) throw v; }); } catch (int v) { std::cout << v << "\n"; }
  Hidden hidden;
  counter<int>() = 5;
  std::cout << hidden.get() << " ";
  std::cout << counter<int>() << "\n";
  int whole[] = {1, 2, 3};
  Stack<int> stack;
  stack.push(8);
  std::cout << sum(whole, 3) << " " << sum(config::weights, 2) << " " << stack.top() << " " << Stack<int>::count << "\n";
  std::cout << describe('c') << " " << config::table["a"] << " " << pick({7}, Mode::slow) << (squareFromOtherUnit() == square) << dim << "\n";
}
