#include <array>
#include <numeric>

struct Row : std::array<int, 3> {};
std::array<int, 3> make() { return {1, 2, 3}; }

int main() {
  std::array<std::array<int, 3>, 2> grid{};
  int i = 0;
  grid[i][2] = 5, grid[1][i++] = 6;
  int *flat = &grid[0][0], sum = flat[3] + grid[0].data()[2];
  sum += std::accumulate(&grid[1][0], &grid[1][3], 0);
  Row row{};
  row[i] = make()[2];
  return sum + row[1] != 20;
}
