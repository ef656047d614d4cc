#include <cstdio>

template <class T, size_t N> constexpr size_t length(T (&)[N]) { return N; }
int corner(int cube[][2][3]) { return cube[1][1][2] + sizeof(*cube); }
extern int later[];
int elided[][2][3] = {1, 2, 3, 4, 5, 6, {{7}, {8, 9, 10}}};
char words[][6] = {"one", "three"};
struct Row { int id; float cells[2]; } rows[] = {1, 2, 3, {4}, 5};

int main() {
  int partial[5] = {1, 2,}, empty[3]{};
  printf("%zu %zu %zu %d %d\n", length(elided), length(words), length(rows), corner(elided), later[1]);
  printf("%d %d %s %g %d\n", partial[4], empty[2], words[1], rows[0].cells[1], rows[2].id);
  Row copy = rows[0];
  copy.cells[0] = 9;
  rows[1] = copy;
  printf("%g %g\n", rows[0].cells[0], rows[1].cells[0]);
  for (int round = 0; round < 2; round++) {
    int fresh[40] = {round};
    printf("%d %d ", fresh[0], fresh[39]++);
  }
  for (auto &plane : elided) for (auto &line : plane) for (int v : line) printf("%d,", v);
  puts("");
}

int later[] = {5, 6};
