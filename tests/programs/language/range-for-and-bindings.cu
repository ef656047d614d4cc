#include <cstdio>
#include <tuple>
#include <utility>
#include <vector>

struct Countdown {
  struct End {};
  struct At { int n; int operator*() const { return n; } void operator++() { n--; } bool operator!=(End) const { return n; } };
  int from;
  At begin() const { return {from}; }
  End end() const { return {}; }
  ~Countdown() { puts("liftoff"); }
};
namespace text {
struct Word { const char *letters; int length; };
const char *begin(Word w) { return w.letters; }
const char *end(Word w) { return w.letters + w.length; }
}
struct Entry { int key; double weights[2]; };
std::tuple<int, char, float> triple() { return {1, 'b', 2.5f}; }

int main() {
  for (int n : Countdown{3}) printf("%d ", n);
  for (char c : text::Word{"abcdef", 3}) putchar(c);
  for (int c : "hi") printf(" %d", c);
  std::vector<std::pair<int, int>> pairs = {{1, 2}, {3, 4}};
  for (auto &[a, b] : pairs) a *= b;
  for (auto [a, b] : pairs) printf(" %d", a += b);
  Entry entry{1, {2, 3}};
  auto &[key, weights] = entry;
  auto [low, high] = weights;
  key++, low++;
  const auto [i, c, f] = triple();
  std::tie(key, std::ignore) = pairs[1];
  printf("\n%d %g %g %d %c %g\n", entry.key, entry.weights[0], low + high, i, c, f);
}
