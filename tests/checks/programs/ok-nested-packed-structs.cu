// Members of a packed struct may lie at any address, and so may theirs.
#include <cstdio>
struct Point { int x; double y; short z[2]; };
struct __attribute__((packed)) Inner { short id; float value; };
struct __attribute__((packed)) Record { char tag; Inner inner; Point at; int list[2]; Point path[2]; };
struct __attribute__((packed)) Tagged { char tag; Point at; Tagged(Point p) : tag(0), at(p) {} };
#pragma pack(push, 1)
struct Header { char kind; struct { int width, height; } size; Point origin; };
#pragma pack(pop)
__device__ Record records[4];
__device__ Header headers[4];
__global__ void fill() {
  int t = threadIdx.x;
  Record &r = records[t];
  r.inner.value = t, r.at.x = t, r.at.y = 0.5, r.at.z[t % 2] = 1, r.list[t % 2] = 2, r.path[t % 2].y = 3;
  Header *h = &headers[t];
  h->size.width = 4, h->origin = r.at;
  Point p = h->origin;
  r.path[0].x += p.x + h->size.width;
  if (t == 3) printf("%d %g\n", r.path[0].x, r.path[1].y);
}
int main() {
  fill<<<1, 4>>>();
  Record r{'a', {1, 2}, {3, 4, {5, 6}}, {7, 8}};
  Tagged tagged(r.at);
  if (tagged.at.z[1] != 6 || r.list[1] != 8) return 1;
  r.at.y = 1, r.path[1].x = 2;
  return cudaDeviceSynchronize() + r.at.y + r.path[1].x != 3;
}
