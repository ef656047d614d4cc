#include <cstdio>
struct Tile {
  int m, n;
};
template <Tile T> int area() { return T.m * T.n; }
template <float F> float scale(float x) { return F * x; }
int main() {
  printf("%d %d\n", area<Tile{4, 8}>(), area<Tile{.m = 2, .n = 3}>());
  printf("%f\n", scale<1.5f>(2));
}
