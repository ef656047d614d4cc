// Sets of overloads in which one takes the argument's own type, and is or is not the best.
#include <cstdio>
#include <iostream>
#include <sstream>
#include <vector>

struct Sink {
  const char *take(int) const { return "int const"; }
  const char *take(const int &) { return "reference"; }
  const char *take(long) const { return "long const"; }
  const char *take(double) const { return "double const"; }
  const char *put(short) && { return "short &&"; }
  const char *put(int) & { return "int &"; }
  const char *put(char) & { return "char &"; }
};

const char *pick(char *) { return "char *"; }
const char *pick(const char *) { return "const char *"; }
const char *pick(bool) { return "bool"; }
const char *pick(unsigned) { return "unsigned"; }
template <class T> const char *pick(T) { return "template"; }

struct Pair { int first, second; };

int main() {
  Sink sink;
  const Sink fixed{};
  char text[] = "a";
  printf("%s, %s, %s\n", sink.take(1), fixed.take(1), fixed.take(1.5f));
  printf("%s, %s\n", sink.put(short(1)), Sink().put(1));
  printf("%s, %s, %s, %s, %s\n", pick(text), pick("a"), pick(1u), pick(1), pick(true));
  std::cout << (std::ostringstream() << 'a' << 1 << 2.5f << true).str() << std::endl;
  std::vector<int Pair::*> members(2);
  std::cout << (members[1] == nullptr) << std::endl;
}
