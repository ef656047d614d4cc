#include <iomanip>
#include <iostream>
#include <sstream>
#include <vector>

namespace geometry {
struct Point { int x, y; };
std::ostream &operator<<(std::ostream &out, const Point &p) { return out << '(' << p.x << ", " << p.y << ')'; }
std::istream &operator>>(std::istream &in, Point &p) { return in >> p.x >> p.y; }
}

template <class T> std::ostream &operator<<(std::ostream &out, const std::vector<T> &items) {
  const char *separator = "";
  out << '[';
  for (const T &item : items) out << separator << item, separator = " ";
  return out << ']';
}

template <class T> class Box {
  T content;
public:
  Box(T content) : content(content) {}
  friend std::ostream &operator<<(std::ostream &out, const Box &box) { return out << "box " << box.content; }
};
enum class Suit { Hearts };
std::ostream &operator<<(std::ostream &out, Suit) { return out << "hearts"; }
std::ostream &tab(std::ostream &out) { return out << '\t'; }

int main() {
  std::istringstream in("1 2 3 4 x");
  std::vector<geometry::Point> points;
  for (geometry::Point p; in >> p;) points.push_back(p);
  std::cout << points << tab << std::vector<std::vector<int>>{{1}, {2, 3}} << std::endl;
  std::cout << std::setw(6) << Box(2.5) << tab << Box(Suit::Hearts) << ' ' << (unsigned char)65 << 1e6f << '\n';
}
