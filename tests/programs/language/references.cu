#include <cstdio>
#include <utility>

const char *kind(int &) { return "lvalue"; }
const char *kind(const int &) { return "const"; }
const char *kind(int &&) { return "rvalue"; }
template <class T> const char *forwarded(T &&value) { return kind(std::forward<T>(value)); }
int &larger(int &a, int &b) { return a > b ? a : b; }
void advance(const char *&text) { text++; }
struct Holder { int &target; const double &copy; };
int global = 4, &globalAlias = global;

int main() {
  int a = 1, b = 2;
  const int c = 3;
  printf("%s %s %s %s\n", kind(a), kind(c), kind(a + 1), kind(std::move(a)));
  printf("%s %s %s %s\n", forwarded(a), forwarded(c), forwarded(7), kind('x'));
  int &&temporary = a + b;
  const long &converted = a;
  larger(a, b) = 10;
  a = ++temporary;
  printf("%d %d %ld %s\n", a, b, converted, kind(temporary));
  Holder holder{globalAlias, 2.5};
  const Holder &view = holder;
  view.target++;
  const char *text = "xyz";
  advance(text);
  printf("%d %g %s %zu\n", global, view.copy, text, sizeof holder);
}
