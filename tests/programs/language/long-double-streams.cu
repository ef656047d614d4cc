#include <algorithm>
#include <cstdio>
#include <iomanip>
#include <iostream>
#include <limits>
#include <numeric>
#include <sstream>
#include <string>
#include <vector>
constexpr long double operator""_deg(long double d) { return d * 3.14159265358979323846L / 180; }
template <class T> T harmonic(int n) {
  T s = 0;
  for (int i = n; i; i--)
    s += T(1) / i;
  return s;
}
int main() {
  using L = std::numeric_limits<long double>;
  std::cout << L::digits << ' ' << L::max() << ' ' << L::lowest() << ' ' << L::epsilon() << ' ' << L::infinity()
            << '\n';
  std::cout << std::setprecision(L::max_digits10) << harmonic<float>(99) << ' ' << harmonic<double>(99) << ' '
            << harmonic<long double>(99) << '\n';
  std::vector<long double> v{0.3L, 90.0_deg, -0.1L};
  std::istringstream in("2.718281828459045235 x");
  long double e;
  in >> e;
  v.push_back(e);
  std::sort(v.begin(), v.end());
  for (auto x : v)
    std::cout << std::fixed << std::setw(26) << x << '\n';
  std::cout << std::scientific << std::accumulate(v.begin(), v.end(), 0.0L) << ' ' << std::max(v[0], v[1]) << ' '
            << bool(in >> e) << '\n';
  std::cout << std::to_string(v[3]) << ' ' << std::stold("0.1") << '\n';
}
