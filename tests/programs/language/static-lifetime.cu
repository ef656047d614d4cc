#include <cstdio>
#include <cstdlib>

struct Trace {
  const char *name;
  Trace(const char *name) : name(name) { printf("+%s\n", name); }
  ~Trace() { printf("-%s\n", name); }
};
int compute() { return printf("compute\n"); }
extern int constant;
int early = constant + compute();
int constant = 6 * 7;
Trace first("first");
struct Holder { static Trace member; static inline int count = compute(); static const int limit = 3; };
Trace Holder::member("member");
int table[] = {1, 2, 3}, *middle = table + 1;

int counter() { static int n = compute(); return n++; }
template <class T> int instances() { static int n; return ++n; }
void lazy() { static Trace local("local"); }

int main() {
  Trace automatic("never destroyed");
  counter();
  instances<int>();
  printf("%d %d %d %d\n", early, counter(), *middle, instances<int>() * 10 + instances<char>());
  atexit([] { puts("atexit"); });
  lazy();
  lazy();
  exit(Holder::count - 8);
}
