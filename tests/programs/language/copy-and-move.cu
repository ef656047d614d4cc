#include <cstdio>
#include <utility>

struct Noisy {
  Noisy() { printf("new "); }
  Noisy(const Noisy &) { printf("copy "); }
  Noisy(Noisy &&) noexcept { printf("move "); }
  Noisy &operator=(const Noisy &) { printf("copy= "); return *this; }
  Noisy &operator=(Noisy &&) noexcept { printf("move= "); return *this; }
};
struct Implicit { Noisy parts[2]; int n = 3; };
struct CopyOnly { Noisy part; ~CopyOnly() {} };
struct Pinned { Pinned *self; Pinned() : self(this) {} Pinned(Pinned &&) = delete; };

Noisy fresh() { return Noisy(); }
Noisy named() { Noisy local; return local; }
Noisy passed(Noisy parameter) { return parameter; }
Noisy either(bool first) { Noisy a, b; if (first) return a; return b; }
Pinned pinned() { return Pinned(); }

int main() {
  Noisy a = fresh(), b = named();
  puts("");
  a = passed(b);
  a = passed(either(true));
  puts("");
  Implicit x, y = x, z = std::move(x);
  y = z;
  y = Implicit();
  puts("");
  CopyOnly c, d = std::move(c);
  const Noisy constant;
  b = std::move(constant);
  std::swap(a, b);
  Pinned p = pinned();
  printf("%d\n", p.self == &p);
}
