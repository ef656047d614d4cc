//// top three
vector<int> v{5, 9, 1, 7, 3}, top(3);
partial_sort_copy(v.begin(), v.end(), top.begin(), top.end(), greater<>());
nth_element(v.begin(), v.begin() + 2, v.end());
cout << top[0] << top[2] << v[2] << is_sorted_until(top.begin(), top.end()) - top.begin();
//// extremes
vector<double> v{2.5, -1, 8};
auto [low, high] = minmax_element(v.begin(), v.end());
auto both = minmax({3, 1, 2});
cout << *low << *high << both.first << max({1, 5, 2}) << min({4, 2}, greater<int>()) << clamp(9, 0, 5)
     << max<size_t>(1, v.size()) << max(-3, 2, [](int a, int b) { return abs(a) < abs(b); }) << clamp(1, 5, 2, greater<>());
//// searching for runs
vector<int> v{1, 2, 2, 3, 1, 2}, needle{1, 2};
cout << search(v.begin(), v.end(), needle.begin(), needle.end()) - v.begin()
     << find_end(v.begin(), v.end(), needle.begin(), needle.end()) - v.begin() << search_n(v.begin(), v.end(), 2, 2) - v.begin()
     << *adjacent_find(v.begin(), v.end(), greater<int>()) << *find_first_of(v.begin(), v.end(), needle.begin() + 1, needle.end());
//// search without case
string text = "Hello CUDA", word = "cuda";
auto same = [](char a, char b) { return tolower(a) == tolower(b); };
cout << search(text.begin(), text.end(), word.begin(), word.end(), same) - text.begin()
     << equal(text.begin() + 6, text.end(), word.begin(), word.end(), same)
     << *mismatch(text.begin(), text.end(), word.begin(), word.end(), same).first
     << find_first_of(text.begin(), text.end(), word.begin(), word.end(), same) - text.begin();
//// compare results with a tolerance
float a[] = {1, 2, 3}, b[] = {1, 2.0001f, 4};
auto close = [](float x, float y) { return fabs(x - y) < 1e-3; };
cout << mismatch(begin(a), end(a), begin(b), close).first - a << equal(a, a + 2, b, close)
     << inner_product(a, a + 3, b, 0.0f, [](float x, float y) { return max(x, y); }, [](float x, float y) { return abs(x - y); });
//// scans
vector<int> v{1, 2, 3, 4}, out(4);
auto show = [&] { for (int x : out) cout << x << ' '; };
exclusive_scan(v.begin(), v.end(), out.begin(), 0), show();
inclusive_scan(v.begin(), v.end(), out.begin(), multiplies<>(), 2), show();
transform_inclusive_scan(v.begin(), v.end(), out.begin(), plus<>(), negate<>()), show();
transform_exclusive_scan(v.begin(), v.end(), out.begin(), 1, plus<>(), negate<>()), show();
adjacent_difference(v.begin(), v.end(), out.begin(), plus<>()), show();
partial_sum(v.begin(), v.end(), out.begin(), multiplies<int>()), show();
//// reductions
vector<double> v{1, 2, 3};
cout << reduce(v.begin(), v.end()) << transform_reduce(v.begin(), v.end(), v.begin(), 0.0)
     << transform_reduce(v.begin(), v.end(), 0.0, plus<>(), [](double x) { return x * x; }) << gcd(12, 18L) << lcm(4, 6)
     << __gcd(8, 12) << __lg(1000) << accumulate(v.begin(), v.end(), string(), [](string s, double x) { return s + to_string(int(x)); });
//// copies with a change
vector<int> v{1, 2, 3, 2}, out;
replace_copy(v.begin(), v.end(), back_inserter(out), 2, 0);
replace_copy_if(v.begin(), v.end(), back_inserter(out), [](int x) { return x > 2; }, 9);
unique_copy(v.begin(), v.end(), back_inserter(out), [](int a, int b) { return b == a + 1; });
rotate_copy(v.begin(), v.begin() + 1, v.end(), back_inserter(out));
move_backward(out.begin(), out.begin() + 2, out.begin() + 3);
swap_ranges(v.begin(), v.end(), out.begin());
for (int x : out) cout << x;
//// merge sort by hand
void sortRange(vector<int>::iterator a, vector<int>::iterator b) {
  if (b - a < 2) return;
  auto middle = a + (b - a) / 2;
  sortRange(a, middle), sortRange(middle, b);
  inplace_merge(a, middle, b);
}
int main() {
  vector<int> v{4, 2, 5, 1, 3};
  sortRange(v.begin(), v.end());
  for (int x : v) cout << x;
}
//// heaps
vector<int> v{3, 1, 4, 1, 5};
make_heap(v.begin(), v.end(), greater<>{});
cout << is_heap(v.begin(), v.end(), greater<>{}) << is_heap_until(v.begin(), v.end()) - v.begin();
pop_heap(v.begin(), v.end(), greater<>{});
for (int x : v) cout << x;
//// partitions
vector<int> v{1, 2, 3, 4, 5, 6};
auto even = [](int x) { return x % 2 == 0; };
stable_partition(v.begin(), v.end(), even);
cout << is_partitioned(v.begin(), v.end(), even) << *partition_point(v.begin(), v.end(), even);
//// anagrams
string a = "listen", b = "silent";
cout << is_permutation(a.begin(), a.end(), b.begin()) << is_permutation(a.begin(), a.end(), b.begin(), b.end() - 1)
     << lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(), greater<char>());
next_permutation(a.begin(), a.end(), greater<char>());
cout << a;
//// binary search on a member
struct Row { int id; string name; };
int main() {
  vector<Row> rows{{1, "a"}, {4, "b"}, {9, "c"}};
  cout << lower_bound(rows.begin(), rows.end(), 4, [](const Row &r, int id) { return r.id < id; })->name
       << upper_bound(rows.begin(), rows.end(), 4, [](int id, const Row &r) { return id < r.id; })->name;
  vector<string> names;
  transform(rows.begin(), rows.end(), back_inserter(names), mem_fn(&Row::name));
  cout << names[2];
}
//// sample and shuffle
mt19937 random(1);
vector<int> v(10), picked;
iota(v.begin(), v.end(), 0);
sample(v.begin(), v.end(), back_inserter(picked), 3, random);
shuffle(v.begin(), v.end(), default_random_engine(2));
for (int x : picked) cout << x;
for (int x : v) cout << x;
//// iterator tools
int a[] = {1, 2, 3};
vector<int> v(rbegin(a), rend(a));
auto r = find(v.rbegin(), v.rend(), 2);
v.erase(next(r).base());
deque<int> d;
copy(cbegin(v), cend(v), front_inserter(d));
cout << size(a) << empty(v) << *data(v) << d[0] << *crbegin(v) << make_reverse_iterator(a + 3)[1] << (v.rbegin() < v.rend())
     << *(1 + v.rbegin()) << (v.cbegin() == v.begin());
//// an iterator of one's own
struct Counter {
  using iterator_category = forward_iterator_tag;
  using value_type = int;
  using difference_type = ptrdiff_t;
  using pointer = const int *;
  using reference = const int &;
  int at;
  reference operator*() const { return at; }
  Counter &operator++() { ++at; return *this; }
  Counter operator++(int) { return {at++}; }
  bool operator==(const Counter &o) const { return at == o.at; }
  bool operator!=(const Counter &o) const { return at != o.at; }
};
int main() {
  vector<int> v(Counter{1}, Counter{5});
  cout << accumulate(Counter{0}, Counter{4}, 0) << v.size() << *max_element(Counter{2}, Counter{6}) << distance(Counter{1}, Counter{3});
}
//// raw storage
allocator<string> source;
using Traits = allocator_traits<allocator<string>>;
string *p = Traits::allocate(source, 4);
Traits::construct(source, p, 2, 'a');
uninitialized_fill_n(p + 1, 1, "b");
uninitialized_copy(p, p + 1, p + 2);
uninitialized_move(p + 1, p + 2, p + 3);
cout << p[0] << p[2] << p[3];
destroy_at(p);
destroy(p + 1, p + 4);
source.deallocate(p, 4);
//// objects made in raw storage
string *names = allocator<string>().allocate(2);
int *counts = (int *)malloc(2 * sizeof(int));
uninitialized_default_construct(names, names + 2);
cout << uninitialized_value_construct_n(counts, 2) - counts << counts[1] << names[1].size();
destroy_n(names, 2);
