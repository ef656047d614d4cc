#include <cstdio>

int note(int n) { printf("%d ", n); return n; }
struct Pair { Pair(int, int) {} };
struct Sink { Sink &operator<<(int) { return *this; } Sink &then(int) { return *this; } };

int main() {
  int a[4] = {}, i = 0, x = 1, y = 2;
  note(0) && note(1);
  note(2) || note(3);
  note(0) ? note(4) : (note(5), note(6));
  a[note(1)] = note(7);
  a[note(2)] += note(8);
  Pair{note(1), note(2)};
  Sink() << note(3) << note(4);
  Sink().then(note(5)).then(note(6));
  puts("");
  a[i++] += 5;
  (x < y ? x : y) = 9;
  ++++x;
  (y += 3) *= 2;
  (i, a[3]) = x = x + y;
  i = i++ + 1;
  printf("%d %d %d %d %d\n", a[0], a[3], x, y, i);
  int old = x++, chosen = 0 ?: 4;
  printf("%d %d %d\n", old, x, chosen);
}
