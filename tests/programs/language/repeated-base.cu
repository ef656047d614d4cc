#include <cstdio>

struct Top { int id; Top(int id) : id(id) {} virtual int who() const { return id; } };
struct Left : Top { Left() : Top(1) {} };
struct Right : Top { Right() : Top(2) {} int who() const override { return 20 + id; } };
struct Bottom : Left, Right { int sum() const { return Left::id + Right::id; } };

int main() {
  Bottom bottom;
  const Top &left = static_cast<Left &>(bottom), &right = static_cast<Right &>(bottom);
  printf("%d %d %d %zu\n", left.who(), right.who(), bottom.sum(), sizeof bottom);
}
