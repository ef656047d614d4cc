#include <vector>

struct Point {
  float x, y, z;
};

int main() {
  std::vector<float> prices;
  prices.reserve(8);
  for (int i = 0; i < 8; i++) prices[i] = i; //! host-fault

  std::vector<Point> points;
  for (int i = 0; i < 3; i++) points.push_back({1, 2, 3});
  const Point *end = &points[3];
  points[2].z = end - &points[0];
  points[3].x = 0; //! host-fault

  std::vector<std::vector<int>> rows(2);
  rows[1].push_back(7);
  rows[1].pop_back();
  std::vector<bool> flags(3);
  flags[2] = true;
  return rows[1][0]; //! host-fault
}
//! says wrote `prices[i]` with the index 0, but `prices.size()` is 0
//! says `points.size()` is 3
