#include <cstdio>

#pragma pack(push, 1)
struct Header { char tag; int size; double scale; unsigned flags : 19; };
#pragma pack(pop)

__host__ __device__ void grow(Header *header) { header->size += 5, header->scale *= 2, header->flags |= 0x40000; }

int main() {
  static Header header = {'B', 7, 1.25, 3};
  grow(&header);
  printf("%zu %d %g %x\n", sizeof header, header.size, header.scale, header.flags);
}
