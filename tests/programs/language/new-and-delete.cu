#include <cstdio>
#include <cstdlib>
#include <new>

struct Trace {
  static inline int next = 0;
  int id;
  Trace(int id = ++next) : id(id) {}
  ~Trace() { printf("-%d ", id); }
};
struct Pooled {
  long payload[3];
  static void *operator new(size_t size) { printf("new%zu ", size); return malloc(size); }
  static void operator delete(void *p) { printf("delete "); free(p); }
};

int main(int argc, char **) {
  Trace *many = new Trace[argc + 2]{40}, *none = nullptr;
  delete[] many;
  delete none;
  int *zeros = new int[argc + 3](), (*rows)[2] = new int[argc + 1][2]{{1, 2}, {3}}, **table = new int *[2]{zeros};
  auto *deduced = new auto(2.5);
  printf("%d %d %d %g ", zeros[3], rows[1][0] + rows[1][1], table[1] == nullptr, *deduced);
  delete[] zeros, delete[] rows, delete[] table, delete deduced;
  alignas(Trace) char storage[sizeof(Trace)];
  Trace *placed = new (storage) Trace(77);
  placed->~Trace();
  delete new Pooled;
  ::delete ::new Pooled;
  delete[] new (std::nothrow) char[0];
  puts("");
}
