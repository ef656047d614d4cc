#include <cstdio>

struct Trace {
  int id;
  Trace(int id) : id(id) { printf("+%d ", id); }
  Trace(const Trace &other) : id(other.id * 10) { printf("copy%d ", id); }
  ~Trace() { printf("-%d ", id); }
  explicit operator bool() const { return id % 2; }
};
int use(const Trace &t = 9) { return printf("use%d ", t.id); }
int take(Trace t) { return printf("take%d ", t.id); }
struct Keeps { const Trace &kept; };

int main() {
  use(1), printf("same ");
  use();
  Trace(2) && Trace(3);
  Trace(3) && Trace(4);
  if (Trace(5)) printf("then ");
  puts("");
  for (int i = 0; i < 2; i++) i ? use(6) : use(7);
  {
    const Trace &extended = Trace(1);
    const int &member = Trace(2).id;
    Keeps keeps{Trace(3)};
    take(extended), printf("after ");
    take(4);
    printf("end%d ", member + keeps.kept.id);
  }
  puts("");
}
