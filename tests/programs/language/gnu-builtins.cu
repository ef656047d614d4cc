#include <cstdio>
int main() {
  int r;
  unsigned long u;
  printf("%d %d %d %d %x\n", __builtin_popcount(255), __builtin_clz(1), __builtin_ctzll(8), __builtin_ffs(4),
         __builtin_bswap32(0x11223344));
  if (__builtin_expect(__builtin_add_overflow(2147483647, 1, &r), 0))
    puts("o");
  if (!__builtin_mul_overflow(3ul, 4ul, &u))
    printf("%lu\n", u);
  __builtin_prefetch(&r);
  printf("%d %d\n", __builtin_constant_p(3), 1);
}
