#include <cstddef>
#include <cstdio>
#pragma pack(push, 2)
struct H {
  short t;
  int size;
  double d;
  char c;
};
#pragma pack(pop)
#pragma pack(4)
struct G {
  char c;
  double d;
};
#pragma pack()
int main() { printf("%zu %zu %zu\n", sizeof(H), sizeof(G), offsetof(H, d)); }
