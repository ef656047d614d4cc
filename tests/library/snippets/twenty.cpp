//// spans
int total(span<const int> values) { return accumulate(values.begin(), values.end(), 0); }
int main() {
  int raw[] = {1, 2, 3, 4};
  vector<int> v{5, 6};
  array<int, 2> a{7, 8};
  span all(raw);
  span<int> part{v.data(), 1};
  part[0] = 0;
  cout << total(raw) << total(v) << total(a) << total(all.subspan(1, 2)) << all.last(1)[0] << all.first<2>().size() << all.extent
       << all.size_bytes() << as_bytes(part).size() << all.back() << span(v).empty() << *all.rbegin();
}
//// contains and starts_with
map<int, int> m{{1, 2}};
unordered_set<string> s{"a"};
string name = "kernel.cu";
cout << m.contains(1) << s.contains("b") << name.starts_with("ker") << name.ends_with('u') << string_view(name).ends_with(".cu"s);
//// erase and erase_if
vector<int> v{1, 2, 3, 2};
string s = "a b c";
map<int, int> m{{1, 1}, {2, 2}};
list<int> l{1, 2};
cout << erase(v, 2) << erase(s, ' ') << erase_if(m, [](auto &e) { return e.first > 1; }) << erase_if(l, [](int x) { return x; })
     << ssize(v) << s;
//// bits and constants
cout << popcount(255u) << bit_width(9u) << bit_ceil(100u) << bit_floor(100u) << has_single_bit(64u) << countl_zero(uint8_t(1))
     << countr_zero(8u) << countr_one(7u) << rotl(0x80000001u, 1) << hex << bit_cast<uint32_t>(1.0f) << dec
     << (endian::native == endian::little) << numbers::pi << numbers::sqrt2_v<float> << numbers::e;
static_assert(bit_ceil(5u) == 8);
//// small functions
auto a = to_array({1, 2, 3});
shift_left(a.begin(), a.end(), 1);
cout << midpoint(1, 4) << midpoint(1.0, 2.0) << lerp(0.f, 10.f, 0.25f) << a[0] << cmp_less(-1, 1u) << bind_front(minus<>(), 5)(2)
     << is_same_v<remove_cvref_t<const int &>, type_identity_t<int>> << make_shared<int[]>(2)[1];
//// algorithms over ranges
struct Person { string name; int age; };
int main() {
  vector<Person> people{{"b", 30}, {"a", 20}};
  ranges::sort(people, {}, &Person::age);
  vector<int> v{3, 1, 2}, out(3);
  ranges::sort(v, greater<>());
  ranges::transform(v, out.begin(), [](int x) { return x * 2; });
  ranges::reverse(out);
  ranges::for_each(out, [](int x) { cout << x; });
  ranges::copy(v, ostream_iterator<int>(cout));
  cout << ranges::find(people, "a", &Person::name)->age << ranges::max(v) << *ranges::min_element(v) << ranges::count_if(v, [](int x) { return x > 1; })
       << ranges::all_of(v, [](int x) { return x > 0; }) << ranges::equal(v, out) << ranges::is_sorted(out);
  ranges::fill(v, 0);
}
//// views
vector<int> v{1, 2, 3, 4, 5, 6};
for (int x : v | views::filter([](int x) { return x % 2 == 0; }) | views::transform([](int x) { return x * x; })) cout << x << ' ';
for (int i : views::iota(0, 3)) cout << i;
for (int x : v | views::reverse | views::drop(1) | views::take(2)) cout << x;
map<string, int> m{{"a", 1}};
for (auto &key : views::keys(m)) cout << key;
