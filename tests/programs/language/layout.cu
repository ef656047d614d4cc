#include <cstddef>
#include <cstdio>

struct Empty {};
struct Mixed { char a; double b; short c; };
struct Nested { char a; Mixed m[2]; bool z; };
struct OnEmpty : Empty { int x; };
struct HoldsEmpty { Empty e; int x; };
struct alignas(32) Wide { char c; };
struct Member { char c; alignas(8) char d; };
struct Dynamic { virtual void f() {} int x; };
struct ReusesTail : Dynamic { int y; };
struct KeepsTail : Mixed { char d; };
struct Flexible { int n; short data[]; };
union Either { char text[9]; int number; };

#define SHOW(T) printf(#T " %zu %zu\n", sizeof(T), alignof(T))

int main() {
  SHOW(Empty); SHOW(Mixed); SHOW(Nested); SHOW(OnEmpty); SHOW(HoldsEmpty); SHOW(Wide); SHOW(Member);
  SHOW(Dynamic); SHOW(ReusesTail); SHOW(KeepsTail); SHOW(Flexible); SHOW(Either); SHOW(long double); SHOW(wchar_t);
  Wide wide;
  printf("%zu %zu %zu\n", offsetof(Nested, m[1].c), offsetof(Nested, z), (size_t)&wide % 32);
}
