//// a sieve of bools
vector<bool> prime(30, true);
prime[0] = prime[1] = false;
for (int i = 2; i < 30; i++)
  if (prime[i])
    for (int j = i * i; j < 30; j += i) prime[j] = false;
cout << count(prime.begin(), prime.end(), true) << accumulate(prime.begin(), prime.end(), 0);
//// auto holds a proxy of vector<bool>
vector<bool> seen(3);
auto first = seen[0];
first = true;
for (auto &&bit : seen) bit = !bit;
seen.flip();
seen.back().flip();
swap(seen[0], seen[1]);
vector<bool>::swap(seen[0], seen[2]);
for (bool bit : seen) cout << bit;
cout << first << seen.capacity();
//// algorithms over vector<bool>
vector<bool> pick(5);
fill(pick.begin(), pick.begin() + 2, true);
int ways = 0;
do ways++; while (prev_permutation(pick.begin(), pick.end()));
pick.push_back(true);
pick.insert(pick.begin(), 2, false);
pick.erase(pick.begin());
reverse(pick.begin(), pick.end());
const vector<bool> kept = pick;
sort(pick.begin(), pick.end());
for (size_t i = 0; i < pick.size(); i++) cout << pick[i] << kept[i];
cout << ways << (kept == pick) << all_of(kept.begin(), kept.end(), [](bool b) { return b; }) << *pick.rbegin();
//// a grid of bools
vector<vector<bool>> visited(2, vector<bool>(3, false));
visited[1][2] = true;
visited[0].assign(2, true);
visited[0].resize(4);
visited[0].at(3) = visited[1][2];
for (const auto &row : visited) copy(row.begin(), row.end(), ostream_iterator<bool>(cout));
printf(" %d %d", (int)visited[1][2], visited[0][2] ? 1 : 0);
//// vector insert and erase
vector<int> v{1, 5};
int more[] = {8, 9};
v.insert(v.begin() + 1, {2, 3});
v.insert(v.end(), begin(more), end(more));
v.insert(v.cbegin(), 2, 0);
v.emplace(v.begin() + 4, 4);
v.erase(remove(v.begin(), v.end(), 0), v.end());
v.insert(v.begin(), v.back());
for (int x : v) cout << x;
//// vector growth
vector<int> v;
for (int i = 0; i < 9; i++) v.push_back(i), cout << v.capacity() << ' ';
vector<int>().swap(v);
v.assign({3, 1, 2});
v = {4, 5};
cout << v.capacity() << (v < vector<int>{4, 6}) << (v >= v) << v.emplace_back(7) << (v.max_size() > 0);
//// vector of move-only things
vector<unique_ptr<int>> from, to;
for (int i = 0; i < 3; i++) from.push_back(make_unique<int>(i));
to.insert(to.end(), make_move_iterator(from.begin()), make_move_iterator(from.end()));
to.erase(to.begin());
sort(to.begin(), to.end(), [](auto &a, auto &b) { return *a > *b; });
cout << *to[0] << (from[0] == nullptr);
//// vector with an allocator of its own
template <class T> struct Counting {
  using value_type = T;
  Counting() = default;
  template <class U> Counting(const Counting<U> &) {}
  T *allocate(size_t n) { cout << '+' << n; return static_cast<T *>(malloc(n * sizeof(T))); }
  void deallocate(T *p, size_t n) { cout << '-' << n; free(p); }
};
int main() {
  vector<int, Counting<int>> v(3, 1, Counting<int>());
  v.push_back(2);
  auto allocator = v.get_allocator();
  allocator.deallocate(allocator.allocate(1), 1);
}
//// vector deduces its element
vector v{1.5, 2.5};
vector w(v.begin(), v.end());
array a{1, 2, 3};
pair p{1, "x"};
tuple t{1, 2.0};
set s{3, 1};
deque d{1, 2};
list l{1};
cout << w[1] << a.size() << p.second << get<1>(t) << *s.begin() << d.back() << l.front();
//// errors of vectors
try { vector<int>(2).at(2); } catch (const out_of_range &e) { puts(e.what()); }
try { vector<int> v(-1); } catch (const exception &e) { puts(e.what()); }
try { array<int, 2>{}.at(2); } catch (const exception &e) { puts(e.what()); }
try { deque<int>(1).at(4); } catch (const exception &e) { puts(e.what()); }
//// arrays
array<int, 4> a{3, 1, 2}, b;
b.fill(7);
a.swap(b);
sort(b.rbegin(), b.rend());
auto [w, x, y, z] = b;
constexpr array<int, 2> fixed{5, 6};
static_assert(fixed[1] == 6 && fixed.size() == 2 && get<0>(fixed) == 5 && fixed.back() == 6);
cout << w << x << y << z << (a > b) << (a <= b) << tuple_size<decltype(a)>::value << *a.crbegin() << a.max_size();
//// sliding window with a deque
vector<int> v{1, 3, -1, -3, 5, 3};
deque<int> window;
for (int i = 0; i < 6; i++) {
  while (!window.empty() && v[window.back()] <= v[i]) window.pop_back();
  window.push_back(i);
  if (window.front() <= i - 3) window.pop_front();
  cout << v[window[0]];
}
//// deque edits
deque<int> d(2, 1), e{9};
d.insert(d.begin() + 1, {5, 6});
d.insert(d.end(), 2, 7);
d.insert(d.begin(), e.begin(), e.end());
d.emplace(d.begin() + 1, 4);
d.erase(d.begin() + 2, d.begin() + 3);
d.resize(8, 3);
d.shrink_to_fit();
sort(d.begin(), d.end());
e.assign(3, 2);
e.assign(d.rbegin(), d.rend());
e.swap(d);
for (int x : d) cout << x;
e = {1};
e.assign({2, 3});
cout << (e < d) << (e != d);
//// list splices
list<int> a{1, 4}, b{2, 3, 5};
a.splice(next(a.begin()), b, b.begin(), prev(b.end()));
a.splice(a.end(), b);
a.splice(a.begin(), a, prev(a.end()));
a.sort(greater<int>());
a.reverse();
a.merge(list<int>{0, 3});
a.unique();
a.remove_if([](int x) { return x == 4; });
for (int x : a) cout << x;
//// list edits
list<string> l(2, "a");
l.insert(l.begin(), {"x", "y"});
l.insert(l.end(), 2, "z");
vector<string> v{"v"};
l.insert(l.begin(), v.begin(), v.end());
l.emplace(l.begin(), 2, 'e');
l.resize(9, "r");
l.unique([](auto &a, auto &b) { return a == b; });
l.remove("y");
for (auto it = l.crbegin(); it != l.crend(); ++it) cout << *it;
list<string> m;
m.assign(2, "m");
m.assign(l.begin(), l.end());
m.resize(1);
m.swap(l);
cout << (m < l) << l.size();
//// forward_list
forward_list<int> f{3, 1};
f.push_front(2);
f.insert_after(f.begin(), 9);
f.erase_after(f.before_begin());
f.sort();
f.reverse();
f.remove(3);
for (int x : f) cout << x;
cout << distance(f.begin(), f.end());
//// an LRU cache
list<pair<int, string>> order;
unordered_map<int, list<pair<int, string>>::iterator> where;
for (int key : {1, 2, 1, 3}) {
  if (auto it = where.find(key); it != where.end()) order.splice(order.begin(), order, it->second);
  else order.emplace_front(key, to_string(key)), where[key] = order.begin();
  if (order.size() > 2) where.erase(order.back().first), order.pop_back();
}
for (auto &[key, text] : order) cout << text;
//// priority queues
vector<int> v{4, 1, 7};
priority_queue<int, vector<int>, greater<>> low(v.begin(), v.end());
auto longer = [](const string &a, const string &b) { return a.size() < b.size(); };
priority_queue<string, vector<string>, decltype(longer)> words(longer);
words.emplace(3, 'x');
words.push("ab");
priority_queue<int> high(less<int>(), v), other;
priority_queue<int, vector<int>, function<bool(int, int)>> custom(v.begin(), v.end(), greater<int>());
other.swap(high);
cout << low.top() << words.top() << other.top() << custom.top();
//// stacks and queues
stack<int, vector<int>> s(vector<int>{1, 2}), t;
queue<pair<int, int>> q, empty;
q.push({1, 2});
q.emplace(3, 4);
cout << q.back().first << s.top() << (s == t) << (t < s) << (q != empty);
swap(q, empty);
s.swap(t);
queue<int> fromDeque(deque<int>{5});
cout << q.size() << t.size() << fromDeque.front();
//// bitsets
bitset<8> b("1010"), c(0xF0), d(string("xx11"), 2);
b[7] = 1;
b[0].flip();
b.set(2).reset(1).flip(6);
cout << b << (b & c) << (b | d) << (~b ^ c) << (b << 1) << b.count() << b.to_ulong() << b.to_string('.', '#') << ~b[0]
     << (b != c) << hash<bitset<8>>{}(b) * 0;
istringstream("0110") >> b;
cout << b << b._Find_first() << b._Find_next(1);
