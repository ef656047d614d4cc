//// concepts of the library
template <integral T> int kind(T) { return 1; }
template <signed_integral T> int kind(T) { return 2; }
int kind(floating_point auto) { return 3; }
int kind(const ranges::range auto &all) { return ranges::size(all); }
template <class T> concept Shape = requires(T s) { { s.area() } -> convertible_to<double>; };
template <invocable<int> F> auto call(F f) { return f(1); }
template <ranges::contiguous_range R> ranges::range_value_t<R> first(R &all) { return *ranges::data(all); }
struct Square { int area() { return 4; } };
int main() {
  vector<int> v(5, 7);
  cout << kind(1u) << kind(1) << kind(1.f) << kind(v) << Shape<Square> << Shape<int> << call([](int x) { return x + 1; }) << first(v)
       << regular<string> << copyable<unique_ptr<int>> << totally_ordered<Square> << same_as<int, long> << derived_from<range_error, exception>
       << random_access_iterator<list<int>::iterator> << contiguous_iterator<int *> << input_iterator<int> << predicate<less<int>, int, int>;
}
//// three-way comparison of the library's classes
struct Record { string name; vector<int> marks; pair<int, double> place; auto operator<=>(const Record &) const = default; };
int main() {
  Record a{"a", {1}, {1, 2}}, b{"a", {2}, {}};
  cout << (a < b) << (a == b) << (("a"s <=> "b"s) < 0) << ((tuple(1, 2) <=> tuple(1, 2)) == 0) << ((optional(1) <=> optional(2)) < 0) << ((1s <=> 2s) < 0);
}
//// more twenty
cout << 15ms;
vector<int> v{1};
cout << *to_address(v.begin());
list<int> k{1};
cout << k.remove(1);
atomic<float> a{1};
a += 2;
cout << a << chrono::days(1).count();
//// more ranges
vector<int> v{3, 1, 2, 2};
ranges::sort(v.begin(), v.end());
auto sq = v | views::transform([](int x) { return x * x; });
cout << sq[1];
vector<int> w(sq.begin(), sq.end());
//// durations print their unit
cout << 1500us << 2ms << 3min << chrono::duration<double>(1.5);
