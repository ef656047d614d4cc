#include <cstdio>
#include <initializer_list>

struct Point { int x = 1, y = x + 1; };
struct Line { Point from, to; const char *name; };
struct Tagged : Point { char tag; };
struct Plain { int n; double d; };
struct List {
  const char *how;
  List() : how("default") {}
  List(int, int) : how("pair") {}
  List(std::initializer_list<int>) : how("list") {}
  List(const char *) : how("text") {}
};
struct Members { int a[3]{1, 2}; Plain plain; Point point{5}; Members() : plain() {} };
Line make() { return {{3}, {}, "made"}; }

int main() {
  Line line = make(), flat = {1, 2, 3, 4}, named = {.to = {.y = 9}, .name = "named"};
  printf("%d %d %d %d %d %s\n", line.from.y, line.to.y, flat.to.x, flat.name == nullptr, named.to.y, named.name);
  Tagged tagged{{7, 8}, 't'};
  Plain zero = Plain(), *heap = new Plain{4};
  printf("%d %c %d %d %g %d\n", tagged.y, tagged.tag, zero.n, heap->n, heap->d, int());
  *heap = {5, 6};
  zero = {};
  List a{}, b(1, 2), c{1, 2}, d = {3}, e{"x"}, f = "y";
  printf("%s %s %s %s %s %s %g\n", a.how, b.how, c.how, d.how, e.how, f.how, heap->d);
  Members members;
  printf("%d %d %d\n", members.a[1] + members.a[2], members.plain.n, members.point.y);
  delete heap;
}
