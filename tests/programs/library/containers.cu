#include <algorithm>
#include <cstdio>
#include <list>
#include <map>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>

template <class C> void show(const C &values) {
  for (int value : values) printf("%d ", value);
  puts("");
}

int main() {
  std::map<std::string, int> counts = {{"zero", 0}};
  std::unordered_map<std::string, int> hashed;
  for (const char *word : {"warp", "lane", "block", "warp", "grid", "a long name for a stream"})
    counts[word]++, hashed[word]++;
  counts.erase("grid");
  for (const auto &[word, count] : counts) printf("%s=%d ", word.c_str(), count);
  for (const auto &entry : hashed) printf("%s ", entry.first.c_str());
  printf("%d %zu\n", counts.insert({"lane", 5}).second, hashed.count("grid"));

  std::set<int> ordered;
  std::multiset<int, std::greater<int>> repeated;
  std::unordered_set<int> scattered;
  for (int i = 0; i < 120; i++) {
    int value = rand() % 90;
    if (i % 4 == 3) ordered.erase(value), repeated.erase(value), scattered.erase(value);
    else ordered.insert(value), repeated.insert(value), scattered.insert(value);
  }
  show(ordered), show(repeated), show(scattered);
  show(std::unordered_set<int>(scattered));
  show(std::unordered_set<int>{5, 18, 7, 31, 2});
  show(std::unordered_set<int>(ordered.begin(), ordered.end()));
  printf("%d %d %d\n", *ordered.lower_bound(50), *ordered.rbegin(), ordered == std::set<int>(ordered));

  std::list<int> chain = {5, 3, 3, 8, 1};
  chain.push_front(9), chain.sort(), chain.unique(), chain.remove(8), chain.reverse();
  show(chain);
  std::deque<int> ends;
  for (int i = 0; i < 20; i++) i % 2 ? ends.push_back(i) : ends.push_front(i);
  ends.erase(ends.begin() + 2), ends.pop_front();
  show(ends);
  std::sort(ends.begin(), ends.end());
  std::priority_queue<int> largest(ends.begin(), ends.end());
  std::queue<int> line;
  std::stack<int> pile;
  for (; largest.size() > 14; largest.pop()) line.push(largest.top()), pile.push(largest.top());
  printf("%d %d %d\n", line.front(), line.back(), pile.top());
  try {
    hashed.at("none");
  } catch (const std::exception &error) {
    puts(error.what());
  }
}
