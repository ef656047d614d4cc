#include <array>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

template <bool MovesSafely> struct Noisy {
  int id;
  Noisy(int n) : id(n) { printf("+%d ", id); }
  Noisy(const Noisy &other) : id(other.id) { printf("copy%d ", id); }
  Noisy(Noisy &&other) noexcept(MovesSafely) : id(other.id) { printf("move%d ", id); }
  ~Noisy() { printf("-%d ", id); }
};

template <class T> void grow() {
  std::vector<T> all;
  for (int i = 0; i < 3; i++) all.emplace_back(i);
}

template <class C> void show(const C &values) {
  for (auto value : values) printf("%d ", (int)value);
  printf("(%zu)\n", values.size());
}

int main() {
  std::vector<int> v(3), w(2, 9);
  for (int i = 0; i < 6; i++) v.push_back(i), printf("%zu ", v.capacity());
  v.insert(v.begin() + 1, w.begin(), w.end());
  v.insert(v.begin(), v.back());
  v.erase(v.begin() + 4, v.begin() + 6);
  v.erase(--v.end());
  v.resize(12, v[0]);
  show(v);
  w = {1, 2, 3};
  w.swap(v);
  w.assign(v.rbegin(), v.rend());
  show(w);
  printf("%d %d\n", v < w, v == std::vector<int>{1, 2, 3});

  std::vector<std::vector<float>> grid(2, std::vector<float>(3, 1.5f));
  grid.push_back({4, 5});
  grid[1][2] = 7;
  for (const auto &row : grid) show(row);
  std::vector<std::string> names = {"b", "c"};
  names.insert(names.begin(), "a");
  printf("%s%s\n", names.front().c_str(), names.at(2).c_str());
  show(std::vector<bool>(3, true));
  grow<Noisy<true>>();
  puts("");
  grow<Noisy<false>>();
  puts("");

  std::array<int, 3> triple = {1, 2};
  auto [a, b, c] = triple;
  triple.fill(a + b + c);
  show(triple);
  try {
    v.at(3);
  } catch (const std::out_of_range &error) {
    puts(error.what());
  }
}
