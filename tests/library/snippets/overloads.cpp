//// vector overloads
vector<int> a, b(3), c(3, 1), d{1, 2}, e(d.begin(), d.end()), g(3, 1, allocator<int>());
a = {1, 2};
a.assign(2, 1);
a.assign({3, 4});
a.assign(d.begin(), d.end());
a.insert(a.cbegin(), {1, 2});
a.emplace(a.end(), 4);
a.resize(9, 2);
a.erase(a.cbegin(), a.cbegin() + 1);
swap(a, b);
a.emplace_back(5) += 1;
vector<int>().swap(c);
a.shrink_to_fit();
vector<int>::allocator_type al;
vector<int>::const_pointer cp = a.data();
vector<int>::const_reverse_iterator ri = a.rbegin();
vector<vector<int>> m = {{1}, {2, 3}};
m.push_back({});
m.insert(m.begin(), {4, 5});
m.assign(2, {7});
m.emplace_back(2, 2);
vector<pair<int, string>> p;
p.emplace_back(1, "a");
p.push_back({2, "b"});
cout << (a < b) << (a != b) << a.size() << *ri << m.size() << p[1].second << hash<vector<bool>>()({true});
//// deque and list overloads
deque<int> a, b(3), c(3, 1), d{1, 2}, e(d.begin(), d.end());
a = {1, 2};
a.assign(2, 1);
a.assign({3, 4});
a.assign(d.begin(), d.end());
a.insert(a.cbegin(), {1, 2});
a.emplace(a.end(), 4);
a.resize(9, 2);
a.emplace_front(1);
a.shrink_to_fit();
swap(a, b);
sort(b.rbegin(), b.rend());
list<int> l(3), m(3, 1), n{2, 1}, o(d.begin(), d.end());
l = {1};
l.assign(2, 1);
l.assign({3, 4});
l.insert(l.end(), 2, 5);
l.insert(l.end(), {6, 6});
l.insert(l.begin(), d.begin(), d.end());
l.resize(9, 1);
l.sort(greater<>());
l.unique([](int x, int y) { return x == y; });
l.merge(list<int>{2}, greater<>());
l.splice(l.end(), move(m));
l.splice(l.begin(), n, n.begin());
l.emplace(l.begin(), 9);
l.erase(next(l.begin()), next(l.begin(), 2));
list k{1.5, 2.5};
deque q(l.begin(), l.end());
set s(l.begin(), l.end());
for (int x : l) cout << x;
cout << (l < n) << b[0] << k.back() << q.size() << s.size();
forward_list<int> fl(2, 1);
fl.insert_after(fl.before_begin(), {1, 2});
fl.erase_after(fl.begin());
fl.sort();
fl.resize(5);
fl.assign({1});
cout << fl.front();
//// map overloads
map<string, int> a{{"a", 1}}, b(a.begin(), a.end()), c(less<string>{});
a.insert({{"b", 2}, {"c", 3}});
a.insert(a.begin(), {"d", 4});
a.insert(make_pair("e", 5));
a.insert(pair<const string, int>("f", 6));
a.emplace_hint(a.end(), "g", 7);
a.try_emplace(a.end(), "h", 8);
a.insert_or_assign(a.end(), "h", 9);
a.insert(b.begin(), b.end());
a.emplace(piecewise_construct, forward_as_tuple("i"), forward_as_tuple(1));
a.erase(a.begin(), next(a.begin()));
a = {{"z", 1}, {"y", 2}};
a.merge(b);
auto node = a.extract(a.begin());
auto result = c.insert(move(node));
map<string, int, less<>> t{{"k", 1}};
map<string, int>::key_compare order = a.key_comp();
map<string, int>::value_compare vo = a.value_comp();
cout << t.find("k"sv)->second << t.count("k") << result.inserted << a.crbegin()->first << (a > b)
     << order("a", "b") << a.max_size() * 0;
multimap<int, int> mm{{1, 1}, {1, 2}};
mm.insert(mm.begin(), {1, 0});
mm.emplace(2, 2);
mm.emplace_hint(next(mm.begin(), 2), 1, 5);
mm.emplace_hint(mm.begin(), 2, 1);
mm.emplace_hint(mm.end(), 1, 6);
for (auto &e : mm) cout << e.second;
cout << mm.erase(1);
map guess{pair{1, 2.0}};
cout << guess[1];
auto cmp = [](int x, int y) { return x > y; };
set<int, decltype(cmp)> s({1, 2}, cmp);
set<int, function<bool(int, int)>> s2(cmp);
s2.insert({1, 3});
cout << *s.begin() << *s2.begin();
//// unordered overloads
unordered_map<int, string> a(16), b{{1, "a"}}, c(b.begin(), b.end(), 8), d({{2, "b"}}, 4);
a.max_load_factor(0.5f);
a.rehash(4);
a.insert({{1, "x"}, {2, "y"}});
a.insert(a.begin(), {3, "z"});
a.try_emplace(4, 3, 'c');
a.merge(d);
a.erase(a.find(1));
auto r = a.equal_range(2);
size_t n = 0;
for (size_t i = 0; i < b.bucket_count(); i++) for (auto it = b.begin(i); it != b.end(i); ++it) n++;
unordered_map<int, string>::hasher h = a.hash_function();
unordered_map<int, string>::key_equal eq = a.key_eq();
auto hp = [](const pair<int, int> &p) { return hash<int>()(p.first) ^ hash<long>{}(p.second); };
unordered_set<pair<int, int>, decltype(hp)> s(10, hp);
s.emplace(1, 2);
unordered_multiset<char> ms{'a', 'a'};
enum class E { x };
unordered_map<E, int> em{{E::x, 1}};
unordered_set<int *> ps{nullptr};
unordered_set<float> fs{0.f, -0.f};
cout << r.first->second << n << h(1) << eq(1, 1) << s.size() << ms.count('a') << em[E::x] << fs.size()
     << hash<double>()(1.5);
//// adaptors
vector<int> v{3, 1, 2};
priority_queue<int> a(v.begin(), v.end());
priority_queue<int, vector<int>, greater<int>> b(greater<int>(), v);
priority_queue<int, deque<int>> c;
priority_queue d(less<int>(), v);
stack<int, vector<int>> s(v);
queue<int, list<int>> q;
q.emplace(1);
queue<int> r(deque<int>{1, 2});
stack<int> t({1, 2});
priority_queue<int>::value_compare o;
a.swap(d);
swap(a, d);
stack<int>::reference top = t.top();
cout << a.top() << b.top() << s.top() << r.back() << (s == s) << (r < r) << top;
//// string overloads
string s(3, 'a'), t = "hello";
string_view v = t;
s.append(v, 1, 2).append(v).insert(0, v).insert(1, v, 1, 1).replace(0, 1, v).assign(v, 1, 3);
s += v;
s = {'a', 'b'};
string u(v, 1, 2), w(t.c_str(), 2), x("abc", 1, 2), y(t.rbegin(), t.rend()), z(t);
cout << s << u << w << x << y << z << ('a' + t) << (string("x") + move(y)) << t.compare(1, 2, v) << (v == "hello")
     << ("a" < t) << (t >= v);
cout << stof("1.5") << stoull("12", nullptr, 16) << t.find(v) << t.rfind('l', 2) << hash<string>{}(t) % 7;
transform(t.begin(), t.end(), t.begin(), ::toupper);
t.erase(remove(t.begin(), t.end(), 'L'), t.end());
swap(s, t);
cout << s << s.c_str()[0];
constexpr string_view k = "abc";
static_assert(k.size() == 3 && k[1] == 'b');
cout << string(k.begin(), k.end()) << k.substr(1).data() << *k.crbegin();
//// constexpr string_view
constexpr string_view k = "abc";
constexpr array<int, 3> a{1, 2, 3};
static_assert(get<1>(a) == 2 && a.back() == 3);
constexpr auto p = make_pair(1, 2);
static_assert(p.first == 1);
constexpr int m = max({1, 2, 3}) + clamp(5, 1, 2) + gcd(4, 6);
constexpr chrono::milliseconds d = 2s;
static_assert(d.count() == 2000);
constexpr complex<double> z(1, 2);
static_assert(z.real() == 1);
constexpr bitset<4> bits(5);
cout << m << k;
//// stream overloads
stringstream ss("1 2.5 abc\nrest", ios::in | ios::out | ios::ate);
ss << " more";
int i;
double d;
string w;
void *p;
ss >> i >> d >> setw(2) >> w >> ws;
ss.ignore(numeric_limits<streamsize>::max(), '\n');
streampos at = ss.tellg();
ss.seekg(at + streamoff(1));
ss.seekg(0, ss.end);
ios_base::fmtflags f = cout.flags();
ios state(nullptr);
state.copyfmt(cout);
cout << setbase(16) << 255 << resetiosflags(ios::basefield) << setiosflags(ios::showpos) << 1;
cout.copyfmt(state);
ostringstream o;
o.precision(3);
o.width(8);
o.fill('*');
o << 3.14159 << ends;
o.str("");
o.clear();
cout << o.str() << i << d << w << at;
endl(cout);
flush(cout);
cerr << flush;
clog << "";
cout.operator<<(1);
ios_base::sync_with_stdio(0);
ifstream::pos_type size = 3;
cout << static_cast<size_t>(size) << ifstream::traits_type::eof();
//// file stream overloads
{ ofstream o("t.bin", ios_base::out | ofstream::binary | fstream::trunc); o
     << "abc def"; o.flush(); o.seekp(0); cout << o.tellp() << o.is_open(); }
ifstream in("t.bin"s);
streambuf *b = in.rdbuf();
cout << b->sgetc();
vector<char> all((istreambuf_iterator<char>(in)), {});
cout << all.size();
ifstream other = move(in);
swap(in, other);
ifstream again("t.bin");
string w;
again >> w;
ostringstream os;
os << w;
ios &base = os;
cout << base.good();
remove("t.bin");
//// memory overloads
unique_ptr<int[]> a(new int[3]{1, 2, 3});
auto b = make_unique<float[]>(2);
unique_ptr<int> c = nullptr, d(new int(1));
c.reset(d.release());
swap(c, d);
unique_ptr<void, void (*)(void *)> e(malloc(4), free);
unique_ptr<FILE, decltype(&fclose)> f(nullptr, &fclose);
unique_ptr<int, function<void(int *)>> g(new int, [](int *p) { delete p; });
shared_ptr<int> s(new int[2], default_delete<int[]>()), t = move(d), al(s, s.get() + 1);
shared_ptr<int[]> arr(new int[2]{});
shared_ptr<void> v = t;
shared_ptr<const int> k = t;
weak_ptr<int> w = t;
t.reset(new int(2), [](int *p) { delete p; });
set<shared_ptr<int>> ss{s, t};
unordered_set<shared_ptr<int>> us{s};
auto q = make_shared<int>(4);
ostringstream o;
o << s;
cout << w.use_count() << (s != nullptr) << (nullptr == c) << (c < d) << *static_pointer_cast<int>(v) << *q << arr[1];
allocator<int> A;
int *p = allocator_traits<allocator<int>>::allocate(A, 2);
allocator_traits<allocator<int>>::construct(A, p, 3);
uninitialized_fill_n(p, 2, 1);
destroy_n(p, 2);
A.deallocate(p, 2);
//// algorithm overloads
vector<int> a{3, 1, 2, 2}, b{1, 2}, o(9);
auto lt = less<int>();
auto eq = equal_to<int>();
auto odd = [](int x) { return x % 2; };
auto B = a.begin(), E = a.end();
mismatch(B, E, b.begin(), b.end(), eq);
equal(B, E, b.begin(), b.end(), eq);
is_permutation(B, E, b.begin(), b.end());
is_permutation(B, E, B, eq);
find_end(B, E, b.begin(), b.end(), eq);
find_first_of(B, E, b.begin(), b.end(), eq);
adjacent_find(B, E, eq);
search(B, E, b.begin(), b.end(), eq);
search_n(B, E, 2, 2, eq);
unique_copy(B, E, o.begin(), eq);
rotate_copy(B, B + 1, E, o.begin());
replace_copy_if(B, E, o.begin(), odd, 0);
remove_copy(B, E, o.begin(), 1);
partition_copy(B, E, o.begin(), o.begin() + 4, odd);
partial_sort_copy(B, E, o.begin(), o.begin() + 2, lt);
is_sorted_until(B, E, lt);
nth_element(B, B + 1, E, lt);
stable_sort(B, E, lt);
equal_range(B, E, 2, lt);
inplace_merge(B, B + 1, E, lt);
includes(B, E, b.begin(), b.end(), lt);
set_symmetric_difference(B, E, b.begin(), b.end(), o.begin(), lt);
is_heap_until(B, E, lt);
prev_permutation(B, E, lt);
for_each_n(B, 2, odd);
minmax({1, 2, 3}, lt);
max({1, 2}, lt);
clamp(1, 2, 3, lt);
minmax(1, 2);
min<long>(1, 2L);
lexicographical_compare(B, E, B, E, lt);
generate_n(back_inserter(o), 2, rand);
random_shuffle(B, E);
random_shuffle(B, E, [](int n) { return 0; });
exclusive_scan(B, E, o.begin(), 0, plus<>());
inclusive_scan(B, E, o.begin(), plus<>(), 1);
transform_exclusive_scan(B, E, o.begin(), 0, plus<>(), odd);
transform_inclusive_scan(B, E, o.begin(), plus<>(), odd, 0);
adjacent_difference(B, E, o.begin(), plus<>());
partial_sum(B, E, o.begin(), multiplies<>());
cout << inner_product(B, E, B, 0, plus<>(), eq) << reduce(B, E) << transform_reduce(B, E, B, 0)
     << transform_reduce(B, E, 0, plus<>(), odd) << __lg(9) << __builtin_popcount(7);
//// functional overloads
struct S { int v = 2; int get() const { return v; } int twice(int x) noexcept { return 2 * x; } };
int add(int a, int b) { return a + b; }
int main() {
  S s;
  vector<S> all(2);
  vector<int> o;
  transform(all.begin(), all.end(), back_inserter(o), mem_fn(&S::get));
  function f = add;
  function g = [](int x) { return x; };
  function<void()> n = nullptr;
  n = [&] { s.v++; };
  n();
  function<void(int, int)> drop = add;
  drop(1, 2);
  auto r = cref(s);
  reference_wrapper<int> w = s.v;
  w.get()++;
  cout << f(1, 2) << g(1) << r.get().v << invoke(&S::twice, s, 2) << bind(add, 1, placeholders::_1)(2)
       << bind<long>(add, 1, 2)() << bit_xor<>()(1, 3) << ref(add)(1, 1);
}
//// tuple optional variant overloads
tuple<int, string> t{1, "a"};
auto [i, s] = t;
tuple<long, string> u = t;
tuple g(pair(1, 2));
pair<int, string> p;
tie(p.first, p.second) = t;
p = {2, "b"};
p = make_pair(3L, "c");
optional<vector<int>> o(in_place, {1, 2});
o.emplace(3, 1);
optional<long> l = optional<int>(1);
l = {};
optional z = 2.5;
swap(l, l);
unordered_set<optional<int>> hs{1};
variant<monostate, int, string> v;
v = "x";
v.emplace<1>(2);
variant<int, string> w(in_place_index<1>, 2, 'c'), x(in_place_type<int>, 1);
swap(w, x);
cout << get<1>(u) << get<1>(g) << o->size() << (l == nullopt) << (z < 3) << variant_size_v<decltype(v)> << (w < x)
     << v.valueless_by_exception() << visit([](auto a, auto b) { return sizeof a > 1 && sizeof b > 1; }, w, x)
     << is_same_v<variant_alternative_t<0, decltype(w)>, int>;
any a = make_any<string>(2, 'z');
a.emplace<int>(1);
cout << (a.type() == typeid(int)) << *any_cast<int>(&a);
a.reset();
cout << tuple_size<decltype(t)>::value << (make_tuple(1, 2) < make_tuple(1, 3));
//// chrono overloads
using namespace chrono;
auto t0 = steady_clock::now();
duration<double, milli> ms = steady_clock::now() - t0;
duration<float> f = 1500ms;
auto sum = 1h + 2min + 3.5s;
ms = 2 * f / 4;
ms *= 2;
ms += 1us;
auto r = 7s % 2s;
time_point<system_clock, seconds> tp = time_point_cast<seconds>(system_clock::from_time_t(86400));
tp += 1s;
auto later = tp + 1min;
high_resolution_clock::time_point e{};
seconds s(1);
++s;
s--;
cout << ms.count() << sum.count() << r.count() << 10s / 3s << floor<seconds>(f).count()
     << round<seconds>(f).count() << (later > tp) << (later - tp).count() << e.time_since_epoch().count()
     << milliseconds::period::den << seconds::max().count() << abs(-s).count() << system_clock::to_time_t(later);
this_thread::sleep_for(1ms);
//// random overloads
seed_seq q{1, 2};
mt19937 g(q);
g.seed(q);
g.discard(3);
mt19937 h = g;
default_random_engine e(time(0) * 0);
minstd_rand m(3);
uniform_real_distribution<> u;
uniform_int_distribution<size_t> n(0, 9);
normal_distribution d{0.0, 2.0};
uniform_int_distribution dice(1, 6);
auto gen = bind(dice, ref(g));
vector<double> w{1, 2};
discrete_distribution<> pick(w.begin(), w.end());
cout << (g == h) << u(g) << n(e) << d(m) << gen() << pick(g) << u.max() << mt19937::max()
     << n(g, decltype(n)::param_type(5, 6)) << generate_canonical<float, 24>(g) << gamma_distribution<>(2, 1)(g)
     << binomial_distribution<>(10, .5)(g) << poisson_distribution<>(4)(g);
//// bitset and complex overloads
bitset<70> b("101"), c(string("xyx"), 0, 3, 'x', 'y');
b[3] = !b[0];
b[4].flip();
b <<= 65;
b.set(1, false).reset(2).flip();
cout << b.to_string('.', '#') << (b ^ c).count() << (~b >> 60).to_ulong() << b._Find_first()
     << hash<bitset<70>>()(b) * 0;
complex<float> z = 1;
z *= 2.f;
z += complex<double>(1, 1);
z = 1.f / z - 2.f;
cout << norm(z) << arg(z) << pow(z, 2) << sqrt(z) << log(z) << real(z) << (z == 1.f) << -z << sin(z)
     << pow(2.f, z) << tanh(z) << conj(1.0);
//// exceptions overloads
exception_ptr p = make_exception_ptr(range_error("r"));
try { rethrow_exception(p); } catch (exception &e) { cout << e.what() << uncaught_exceptions(); }
try { optional<int>().value(); } catch (exception &e) { cout << e.what(); }
try { get<int>(variant<char, int>()); } catch (exception &e) { cout << e.what(); }
try { any_cast<int>(any()); } catch (bad_cast &e) { cout << e.what(); }
try { bitset<2>("2"); } catch (logic_error &e) { cout << e.what(); }
try { ifstream f; f.exceptions(ios::failbit); f.open("none"); } catch (system_error &e) { cout << e.what()
     << e.code().value(); }
try { new int[-1 + rand() * 0]; } catch (bad_alloc &e) { cout << e.what(); }
//// traits overloads
struct P { int x; };
struct V { virtual ~V(); };
enum E : char {};
int main() {
  cout << is_nothrow_move_assignable_v<P> << is_destructible_v<P> << is_function_v<int(int, ...)>
       << sizeof(make_unsigned_t<E>) << is_pointer_v<int *volatile> << is_integral_v<char16_t>;
}
//// C library
char b[64];
int n;
sscanf("12 ab", "%i %n", &n, &n);
cout << ldiv(7, 2).rem << strnlen("abc", 2) << strcasecmp("A", "a") << lgamma(3.0) << nearbyint(2.5)
     << scalbn(1.0, 3) << ilogb(8.0) << nan("") << llrint(1.5) << strerror(ENOENT);
printf("%'d %#o %hhd %a", 1000, 8, 257, 1.0);
setvbuf(stdout, 0, _IONBF, 0);
cout << __builtin_clzll(1) << __builtin_expect(1, 1);
//// filesystem
namespace fs = std::filesystem;
int main() {
  fs::path out = fs::path("results") / "run 1" / "image.tar.pgm";
  cout << out << out.stem() << out.extension().string() << out.parent_path() << fs::create_directories(out.parent_path()) << fs::exists(out);
  ofstream(out) << "P2";
  ofstream second;
  second.open(fs::path(out).replace_extension("txt"));
  second.close();
  set<fs::path> found;
  for (const auto &entry : fs::recursive_directory_iterator("results"))
    if (entry.is_regular_file() && entry.path().extension() != ".bak") found.insert(entry.path());
  for (auto &each : found) cout << each.filename() << fs::file_size(each);
  try { fs::file_size("none"); } catch (const fs::filesystem_error &e) { cout << e.what(); }
  try { fs::directory_iterator("none"); } catch (const exception &e) { cout << e.what(); }
  cout << fs::remove_all("results") << fs::is_directory("results") << fs::path(".rc").has_extension() << fs::path("/a").parent_path();
}
