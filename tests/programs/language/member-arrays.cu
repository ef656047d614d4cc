#include <cstdio>
#include <utility>

struct Noisy {
  static inline int made = 0;
  int id = made++;
  Noisy() {}
  Noisy(const Noisy &other) : id(other.id + 100) {}
  Noisy(Noisy &&other) : id(other.id + 200) {}
  Noisy &operator=(const Noisy &other) { return id = other.id + 1000, *this; }
};
struct Grid { Noisy cells[2][3]; int plain[2] = {7, 8}; };
struct Large { Noisy parts[20000]; };

int main() {
  Grid first, copy = first, moved = std::move(first);
  first = copy;
  printf("%d %d %d %d\n", copy.cells[1][2].id, moved.cells[1][0].id, first.cells[0][1].id, moved.plain[1]);
  Large *large = new Large, *other = new Large(*large);
  printf("%d\n", other->parts[19999].id);
  delete large;
  delete other;
}
