#include <cstdio>

#pragma pack(push, 1)
struct Header { char tag; int size; double scale; unsigned flags : 19; };
#pragma pack(pop)

__host__ __device__ void grow(Header *header) { header->size += 5, header->scale *= 2, header->flags |= 0x40000; }

constexpr struct { int low : 3, high : 11; char after; } fixed = {-2, 1000, 9};
static_assert(fixed.low == -2 && fixed.high == 1000 && fixed.after == 9);

int main() {
  static Header header = {'B', 7, 1.25, 3};
  grow(&header);
  printf("%zu %d %g %x\n", sizeof header, header.size, header.scale, header.flags);
}
