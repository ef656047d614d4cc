//// count words
istringstream in("b a c a b a");
map<string, int> counts;
for (string word; in >> word;) ++counts[word];
vector<pair<string, int>> sorted(counts.begin(), counts.end());
sort(sorted.begin(), sorted.end(), [](auto &a, auto &b) { return tie(b.second, a.first) < tie(a.second, b.first); });
for (const auto &[word, n] : sorted) cout << word << n;
//// map inserts
map<int, string> m{{1, "a"}};
auto [it, fresh] = m.insert({1, "b"});
m.insert(make_pair(2, "c"));
m.insert(pair<int, string>(3, "d"));
m.insert(m.end(), {4, "e"});
m.insert({{5, "f"}, {6, "g"}});
m.insert(map<int, string>::value_type(7, "h"));
m.emplace_hint(m.end(), 8, "i");
m.try_emplace(9, 2, 'j');
m.insert_or_assign(1, "z");
m.emplace(piecewise_construct, forward_as_tuple(10), forward_as_tuple(2, 'k'));
for (auto &entry : m) cout << entry.second;
cout << fresh << it->first;
//// erase while walking
map<int, int> m{{1, 1}, {2, 4}, {3, 9}, {4, 16}, {5, 25}};
for (auto it = m.begin(); it != m.end();) it = it->first % 2 ? next(it) : m.erase(it);
m.erase(m.lower_bound(4), m.end());
cout << m.erase(7) << m.rbegin()->second << prev(m.end())->first << m.size();
//// maps compare and swap
map<int, int> a{{1, 2}}, b{{1, 3}};
cout << (a < b) << (a == b) << (a >= b) << a.key_comp()(1, 2) << a.value_comp()(*a.begin(), *b.begin());
swap(a, b);
a = {{7, 8}};
cout << a.begin()->second << (a.max_size() > 0);
//// move a node to another key
map<int, string> m{{1, "a"}, {2, "b"}}, other{{2, "x"}, {3, "y"}};
auto node = m.extract(1);
node.key() = 5;
m.insert(move(node));
m.merge(other);
for (auto &[k, v] : m) cout << k << v;
cout << other.size() << m.extract(42).empty();
//// multimap ranges
multimap<string, int> marks{{"ann", 1}, {"bob", 2}, {"ann", 3}};
marks.emplace("ann", 0);
auto range = marks.equal_range("ann");
for (auto it = range.first; it != range.second; ++it) cout << it->second;
cout << marks.count("ann") << marks.erase("ann") << marks.size();
//// sets with an order of their own
auto byLength = [](const string &a, const string &b) { return a.size() < b.size(); };
set<string, decltype(byLength)> s({"ccc", "a", "b"}, byLength);
vector<string> v{"dd"};
set<string, decltype(byLength)> t(v.begin(), v.end(), byLength);
set<int, greater<int>> down{1, 3, 2};
set<string, less<>> open{"x"};
cout << s.size() << *t.begin() << *down.upper_bound(3) << open.count("x") << (open.find(string_view("x")) != open.end());
//// multiset as a window
multiset<int> window{5, 1, 5, 3};
window.erase(window.find(5));
window.insert({2, 2});
window.extract(2);
cout << *window.rbegin() << *next(window.begin(), 2) << window.count(2) << window.size();
//// set algebra
set<int> a{1, 2, 3}, b{2, 3, 4}, both;
vector<int> either;
set_intersection(a.begin(), a.end(), b.begin(), b.end(), inserter(both, both.begin()));
set_symmetric_difference(a.begin(), a.end(), b.begin(), b.end(), back_inserter(either));
set<set<int>> family{a, b, both};
cout << both.size() << either[1] << includes(a.begin(), a.end(), both.begin(), both.end()) << family.begin()->size();
//// a hash of one's own
struct Point { int x, y; bool operator==(const Point &o) const { return x == o.x && y == o.y; } };
namespace std {
template <> struct hash<Point> { size_t operator()(const Point &p) const { return hash<int>()(p.x) ^ (hash<int>()(p.y) << 1); } };
}
int main() {
  unordered_map<Point, string> names{{{1, 2}, "a"}};
  names[{3, 4}] = "b";
  auto byFirst = [](const pair<int, int> &p) { return size_t(p.first); };
  unordered_set<pair<int, int>, decltype(byFirst)> seen(10, byFirst);
  seen.emplace(1, 2);
  cout << names.at({3, 4}) << seen.count({1, 2});
}
//// order of an unordered map
unordered_map<string, int> m;
for (auto word : {"one", "two", "three", "four", "five"}) m[word] = strlen(word);
for (auto &[k, v] : m) cout << k << v;
unordered_set<int> s{5, 100, 17, 3};
for (int x : s) cout << ' ' << x;
//// buckets
unordered_map<int, int> m;
m.reserve(20);
m.max_load_factor(0.5f);
for (int i = 0; i < 5; i++) m[i * 23] = i;
cout << m.bucket_count() << ' ' << m.bucket(23) << m.bucket_size(0) << ' ' << m.load_factor() << m.max_load_factor()
     << m.hash_function()(4) << m.key_eq()(1, 1);
//// unordered containers compare
vector<int> v{1, 2, 2, 3};
unordered_set<int> a(v.begin(), v.end()), b{3, 2, 1};
unordered_multiset<int> many(v.begin(), v.end());
unordered_multimap<int, char> letters{{1, 'a'}, {1, 'b'}};
auto [from, to] = letters.equal_range(1);
cout << (a == b) << many.count(2) << distance(from, to);
//// a missing key
const map<string, int> m;
try { m.at("x"); } catch (const out_of_range &e) { puts(e.what()); }
try { unordered_map<int, int>().at(1); } catch (const exception &) { puts("unordered"); }
//// keys of many kinds
enum class Colour { red, green };
int main() {
  unordered_map<Colour, int> a{{Colour::green, 1}};
  map<pair<int, int>, int> b{{{1, 2}, 3}};
  map<tuple<int, char>, int> c;
  map<vector<int>, int> d;
  unordered_map<double, int> e{{0.5, 1}};
  unordered_set<const void *> f{&a};
  map<string, map<int, vector<int>>> nested;
  c[{1, 'a'}]++, d[{1, 2}] = 4, nested["x"][1].push_back(5);
  cout << a[Colour::green] << b[{1, 2}] << c.size() << d.begin()->second << e[0.5] << f.size() << nested["x"][1][0];
}
