#include <algorithm>
#include <cstdio>
#include <functional>
#include <numeric>
#include <vector>

typedef std::vector<int> Numbers;

// The order sees only the hundreds, so the rest shows where equal elements went.
static bool by_hundreds(int a, int b) { return a / 100 < b / 100; }

static void show(const char *name, const Numbers &values) {
  printf("%s:", name);
  for (int value : values) printf(" %d", value);
  puts("");
}

template <class F> void on_copy(const char *name, Numbers values, F change) {
  change(values.begin(), values.end());
  show(name, values);
}

int main() {
  Numbers v(60);
  int index = 0;
  std::generate(v.begin(), v.end(), [&] { return rand() % 6 * 100 + index++; });
  on_copy("sort", v, [](auto a, auto b) { sort(a, b, by_hundreds); });
  on_copy("descending", v, [](auto a, auto b) { std::sort(a, b, std::greater<int>()); });
  on_copy("stable", v, [](auto a, auto b) { std::stable_sort(a, b, by_hundreds); });
  on_copy("partial", v, [](auto a, auto b) { std::partial_sort(a, a + 10, b, by_hundreds); });
  on_copy("nth", v, [](auto a, auto b) { std::nth_element(a, a + 30, b, by_hundreds); });
  on_copy("heap", v, [](auto a, auto b) { std::make_heap(a, b, by_hundreds), std::sort_heap(a, b, by_hundreds); });
  on_copy("partition", v, [](auto a, auto b) { std::partition(a, b, [](int x) { return x < 300; }); });
  on_copy("stable partition", v, [](auto a, auto b) { std::stable_partition(a, b, [](int x) { return x % 2; }); });
  on_copy("shuffle", v, [](auto a, auto b) { std::random_shuffle(a, b); });

  Numbers small = {3, 1, 4, 1, 5, 9, 2, 6}, out;
  on_copy("rotate", small, [](auto a, auto b) { std::rotate(a, a + 3, b); });
  on_copy("permute", small, [](auto a, auto b) { std::next_permutation(a, b), std::prev_permutation(a, b - 1); });
  on_copy("scan", small, [](auto a, auto b) { std::partial_sum(a, b, a), std::exclusive_scan(a, b, a, 0); });
  on_copy("differences", small, [](auto a, auto b) { std::adjacent_difference(a, b, a), std::replace(a, b, 4, 0); });
  auto [least, most] = std::minmax_element(small.begin(), small.end());
  printf("%td %td %td %d %d\n", least - small.begin(), most - small.begin(), std::count(small.begin(), small.end(), 1),
         std::max({1, 7, 3}), std::clamp(12, 0, 9));
  std::sort(small.begin(), small.end());
  small.erase(std::unique(small.begin(), small.end()), small.end());
  int odd[] = {1, 3, 5, 7};
  std::set_symmetric_difference(small.begin(), small.end(), std::begin(odd), std::end(odd), std::back_inserter(out));
  std::merge(small.begin(), small.end(), odd, odd + 4, std::back_inserter(out));
  out.erase(std::remove(out.begin(), out.end(), 3), out.end());
  show("sets", out);
  printf("%d %d %d %d\n", *std::upper_bound(small.begin(), small.end(), 6), std::binary_search(odd, odd + 4, 4),
         std::inner_product(odd, odd + 4, small.begin(), 0), std::lcm(4, 6));
  std::vector<float> tenths(103);
  std::transform(v.begin(), v.end(), tenths.begin(), [](int x) { return x / 10.0f; });
  printf("%.9g %.9g\n", std::accumulate(tenths.begin(), tenths.end(), 0.0f), std::reduce(tenths.begin(), tenths.end()));
}
