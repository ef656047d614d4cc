#include <cstdio>
#include <initializer_list>

struct Trace {
  int id;
  Trace(int id) : id(id) { if (id < 0) throw id; printf("+%d ", id); }
  Trace(const Trace &other) : id(other.id + 100) { printf("+%d ", id); }
  ~Trace() { printf("-%d ", id); }
};
struct Whole : Trace {
  Trace a, b;
  Whole(int last) try : Trace(1), a(2), b(last) {} catch (int) { printf("handler "); }
  ~Whole() { printf("~Whole "); }
};
int deep(int n) { Trace local(n); return n == 3 ? throw Trace(9), 0 : deep(n + 1) + Trace(50).id; }
int returns() { try { Trace t(1); throw 2; } catch (int n) { Trace u(n); return n; } }

template <class F> void attempt(F f) {
  try { f(); } catch (Trace copy) { printf("caught "); } catch (int n) { printf("caught%d ", n); }
  puts("");
}

int main() {
  attempt([] { deep(1); });
  attempt([] { Whole whole(-1); });
  attempt([] { Trace array[] = {1, 2, -3, 4}; });
  attempt([] { new Whole(-2); });
  attempt([] { Trace(1), Trace(2), Trace(-1); });
  attempt([] { try { throw Trace(5); } catch (const Trace &) { throw 6; } });
  attempt(returns);
  for (int id : {-1, 7, 8}) attempt([id] { static Trace once(id); });
}
