#include <array>
#include <cstdio>
#include <vector>

struct Team { std::array<int, 3> scores; int wins; };

int rowSum(const std::array<int, 2> &row) { return row[0] + row[1] + row[2]; } //! host-fault

int main() {
  std::array<std::array<int, 2>, 4> grid{};
  for (int c = 0; c < 4; c++) grid[0][c] = c; //! host-fault
  std::vector<std::array<float, 3>> points(4);
  for (int axis = 1; axis <= 3; axis++) points[1][axis] += 1; //! host-fault
  Team team{};
  for (int game = 0; game <= 3; game++) team.scores[game] = 1; //! host-fault
  printf("%d %d\n", rowSum(grid[1]), team.wins);
}
//! says wrote `grid[0][c]` with the index 2, but the row `grid[0]` has a length of 2
//! says The array has 4 rows of 2
//! says `team.scores` has a length of 3
