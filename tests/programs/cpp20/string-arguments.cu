#include <cstdio>
template <int N> struct Str {
  char s[N];
  constexpr Str(const char (&x)[N]) {
    for (int i = 0; i < N; i++)
      s[i] = x[i];
  }
};
template <Str S> void say() { puts(S.s); }
int main() { say<"hello">(); }
