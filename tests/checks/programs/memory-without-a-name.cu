#include <cstdio>
#include <vector>
struct { int id; float mass; } bodies[2];
float *make() { return new float[4](); }
int main() {
  for (int i = 0; i <= 2; i++) bodies[i] = {i, 1}; //! host-fault
  std::vector<int> list(3);
  printf("%d\n", *list.end()); //! host-fault
  printf("%c\n", "abc"[list.size() + 2]); //! host-fault
  printf("%f\n", make()[4]); //! host-fault
}
//! says Read past the end of `list`
//! says `make()` holds 4 `float` elements
//! says `bodies` holds 2 `struct {...}` elements
