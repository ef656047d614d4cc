//// optional results
optional<int> parse(const string &s) { if (s.empty()) return nullopt; return stoi(s); }
int main() {
  auto a = parse("4"), b = parse("");
  cout << a.value_or(0) << (a > 2) << (b < a) << (a == 4) << (b == nullopt) << (3 <= a) << (nullopt != a) << (a >= b);
  try { b.value(); } catch (const bad_optional_access &e) { cout << e.what(); }
}
//// optional holds a string
optional<string> s(in_place, 2, 'x'), t = "text", u;
u.emplace("e");
s.swap(t);
optional<long> wide = optional<int>(3);
t = {};
u = "again";
cout << *s << s->size() << t.has_value() << *wide << make_optional<string>(2, 'y').value() << (u == "again") << *move(u);
//// variant of shapes
struct Circle { double r; };
struct Square { double side; };
template <class... F> struct Overloaded : F... { using F::operator()...; };
template <class... F> Overloaded(F...) -> Overloaded<F...>;
int main() {
  vector<variant<Circle, Square>> shapes{Circle{1}, Square{2}};
  for (auto &shape : shapes)
    cout << visit(Overloaded{[](const Circle &c) { return 3 * c.r; }, [](const Square &s) { return s.side * s.side; }}, shape);
}
//// variant of values
variant<monostate, int, double, string> v;
cout << v.index();
v = 2.5;
cout << holds_alternative<double>(v) << get<2>(v);
v = "text";
if (auto *s = get_if<string>(&v)) cout << *s;
try { get<int>(v); } catch (const bad_variant_access &e) { cout << e.what(); }
auto copy = v;
v.emplace<int>(3);
cout << (v < copy) << (v == copy) << variant_size_v<decltype(v)> << get<string>(copy);
//// visit with a generic lambda
using Value = variant<int, float, string>;
map<string, Value> config{{"n", 3}, {"rate", 0.5f}, {"name", "run"}};
for (auto &[key, value] : config)
  visit([](auto &&x) {
    if constexpr (is_same_v<decay_t<decltype(x)>, string>) cout << quoted(x);
    else cout << x * 2;
  }, value);
variant<int, double> a = 1, b = 2.5;
cout << visit([](auto x, auto y) -> double { return x + y; }, a, b);
//// any
any a = 1, b;
cout << any_cast<int>(a) << b.has_value() << (a.type() == typeid(int));
a = string("text");
any_cast<string &>(a) += "!";
b = a;
try { any_cast<float>(b); } catch (const bad_any_cast &e) { cout << e.what(); }
cout << *any_cast<string>(&b) << (any_cast<int>(&b) == nullptr) << any_cast<vector<int>>(make_any<vector<int>>(2, 1)).size();
a.reset();
//// tuples
auto t = make_tuple(1, string("a"), 2.5);
int n;
tie(n, ignore, ignore) = t;
auto joined = tuple_cat(t, make_pair('c', 4), tuple<>());
apply([](auto &&...x) { ((cout << x), ...); }, joined);
tuple<long, double> wide = make_pair(1, 2.f);
tuple<int, int> a{1, 2}, b{1, 3};
a.swap(b);
cout << n << get<string>(t) << (a > b) << (a <= b) << get<1>(wide) << make_from_tuple<string>(make_tuple(2, 'z'));
//// pairs
pair<int, string> a{1, "x"}, b;
b = make_pair(1, "y");
a.swap(b);
int first;
string second;
tie(first, second) = a;
cout << (a > b) << (a >= b) << get<0>(a) << get<string>(b) << second << exchange(first, 5) << first;
//// unique_ptr with deleters
struct Closer { void operator()(FILE *f) const { puts("closed"); fclose(f); } };
int main() {
  unique_ptr<FILE, Closer> file(fopen("x.txt", "w"));
  unique_ptr<int, decltype(&free)> raw((int *)malloc(4), free);
  unique_ptr<int, function<void(int *)>> told(new int(1), [](int *p) { puts("gone"); delete p; });
  auto many = make_unique<float[]>(3);
  unique_ptr<int> a(new int(2)), b;
  a.swap(b);
  set<unique_ptr<int>> owners;
  owners.insert(move(b));
  cout << many[2] << (nullptr == a) << **owners.begin() << (raw.get_deleter() == &free);
}
//// shared and weak pointers
struct Node : enable_shared_from_this<Node> { int id = 7; weak_ptr<Node> parent; virtual ~Node() { cout << '~'; } };
struct Leaf : Node {};
int main() {
  shared_ptr<Node> root = make_shared<Leaf>();
  root->parent = root->weak_from_this();
  shared_ptr<int> id(root, &root->id);
  shared_ptr<const Node> viewed = root->shared_from_this();
  cout << root.use_count() << !!dynamic_pointer_cast<Leaf>(root) << const_pointer_cast<Node>(viewed)->id << root->parent.expired();
  unordered_set<shared_ptr<Node>> all{root};
  shared_ptr<int[]> numbers(new int[2]{1, 2});
  shared_ptr<int> taken = make_unique<int>(3);
  taken.reset(new int(4), [](int *p) { delete p; });
  cout << numbers[1] << *taken << (root < root) << all.count(root);
  try { shared_ptr<int> none{weak_ptr<int>()}; } catch (const bad_weak_ptr &e) { cout << e.what(); }
}
//// callables
struct Scale { int by; int apply(int x) const { return x * by; } };
int main() {
  using namespace placeholders;
  Scale s{3};
  function<int(int)> f = bind(&Scale::apply, &s, _1), g;
  function<int(const Scale &, int)> member = &Scale::apply;
  int calls = 0;
  auto count = bind([](int &n, int by) { n += by; }, ref(calls), _2);
  count(0, 2);
  cout << f(2) << member(s, 1) << invoke(&Scale::by, s) << calls << (g == nullptr) << not_fn([](int x) { return x > 0; })(1)
       << bind(plus<int>(), bind(f, _1), 1)(2);
  g.swap(f);
  try { f(1); } catch (const bad_function_call &e) { cout << e.what(); }
}
//// references in a vector
int a = 2, b = 1;
vector<reference_wrapper<int>> refs{a, b};
sort(refs.begin(), refs.end());
refs[0].get() = 9;
for (int &x : refs) x++;
cout << a << b;
//// handlers for a class and for its base
try { stoi("x"); } catch (const invalid_argument &) { puts("first"); }
try { stoi("y"); } catch (const exception &e) { puts(e.what()); }
try { vector<int>().at(0); } catch (const invalid_argument &) { puts("wrong"); } catch (const logic_error &) { puts("logic"); }
try { new char[size_t(1) << 60]; } catch (const bad_alloc &) { puts("alloc"); }
try { new char[size_t(1) << 60]; } catch (const exception &e) { puts(e.what()); }
//// an error class of one's own
struct CudaError : runtime_error {
  using runtime_error::runtime_error;
};
int main() {
  exception_ptr kept;
  try { throw CudaError("bad " + to_string(2)); } catch (...) { kept = current_exception(); }
  try { rethrow_exception(kept); } catch (const exception &e) { cout << e.what(); }
}
//// system errors
try { throw system_error(ENOENT, generic_category(), "open"); } catch (const system_error &e) { cout << e.what() << e.code().value(); }
error_code code = make_error_code(errc::invalid_argument);
cout << code.message() << bool(code) << (code == errc::invalid_argument);
//// types as keys
map<type_index, string> names{{typeid(int), "int"}, {typeid(float), "float"}};
cout << names[typeid(1.f)] << (typeid(int).hash_code() == typeid(1).hash_code());
//// traits
struct Plain { int x; };
enum class Small : char { a };
template <class T, class = void> struct HasSize : false_type {};
template <class T> struct HasSize<T, void_t<decltype(declval<T>().size())>> : true_type {};
int main() {
  cout << is_trivially_copyable_v<Plain> << is_standard_layout<Plain>::value << is_pod_v<Plain> << is_aggregate_v<Plain>
       << sizeof(underlying_type_t<Small>) << HasSize<string>::value << is_nothrow_move_constructible_v<string>
       << is_copy_assignable_v<unique_ptr<int>> << is_invocable_r_v<int, int (*)(char), char> << rank_v<int[2][3]>
       << extent_v<int[2][3], 1> << is_trivially_destructible_v<string> << is_swappable_v<int> << alignment_of_v<double>
       << sizeof(aligned_storage_t<12, 4>) << is_member_function_pointer_v<int> << is_compound_v<int *>;
}
//// bytes
byte b{0x0F};
b <<= 2;
b |= byte{1};
vector<byte> raw(2, ~b);
cout << to_integer<int>(b) << static_cast<int>(raw[0] & byte{0xF0});
//// an atomic counter and a lock with no threads
atomic<int> hits{0};
mutex guard;
for (int i = 0; i < 3; i++) {
  lock_guard<mutex> lock(guard);
  hits++;
}
hits.fetch_add(2, memory_order_relaxed);
cout << hits.load() << hits;
