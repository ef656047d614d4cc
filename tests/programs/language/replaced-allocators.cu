// Which of the program's own allocation functions each form of new and delete calls, and with what size.
#include <cstdio>
#include <cstdlib>
#include <new>

void *operator new(size_t size) {
  printf("new %zu\n", size);
  size_t *block = (size_t *)malloc(size + 16);
  block[0] = size;
  return block + 2;
}

void operator delete(void *pointer) noexcept {
  size_t *block = (size_t *)pointer - 2;
  printf("delete %zu\n", block[0]);
  free(block);
}

void operator delete(void *pointer, size_t size) noexcept {
  printf("sized %zu, ", size);
  operator delete(pointer);
}

struct Own {
  int value;
  static void operator delete(void *pointer) { puts("Own"), ::operator delete(pointer); }
  static void operator delete[](void *pointer, size_t size) { printf("Own[] %zu, ", size), ::operator delete(pointer); }
};

struct Counted {
  int value;
  ~Counted() {}
};

int main() {
  int *one = new int(3);
  delete one;
  int *three = new int[3];
  delete[] three;
  Counted *objects = new Counted[3];
  delete[] objects;
  int *none = nullptr;
  delete none;
  delete[] none;
  delete new Own;
  delete[] new Own[5];
  Own *no_own = nullptr;
  delete no_own;
  char room[sizeof(int)];
  printf("%d\n", *new (room) int(7));
}
