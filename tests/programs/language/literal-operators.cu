#include <cstdio>
#include <cstring>
constexpr unsigned long long operator""_KB(unsigned long long n) { return n << 10; }
int operator""_len(const char *s) { return strlen(s); }
template <char... C> constexpr int operator""_n() { return sizeof...(C); }
int main() { printf("%llu %d %d %s %d\n", 4_KB, 12345_len, 123_n, R"x(a"b)x", 0b1010'1010); }
