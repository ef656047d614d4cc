#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

struct Tag { int tag = 5; };
struct Failure : Tag, std::runtime_error { Failure() : std::runtime_error("failure") {} };
enum Code { Bad = 3 };

void raise(int which) {
  static Failure shared;
  switch (which) {
    case 0: throw 42;
    case 1: throw "text";
    case 2: throw Failure();
    case 3: throw &shared;
    case 4: throw std::string("string");
    case 5: throw Bad;
    case 6: std::vector<int>(2).at(5); break;
    case 7: std::stoi("x"); break;
  }
}

int main() {
  for (int i = 0; i < 9; i++) try {
    raise(i);
    puts("nothing");
  } catch (long) { puts("long");
  } catch (int n) { printf("int %d\n", n);
  } catch (const char *text) { puts(text);
  } catch (const std::logic_error &e) { printf("logic: %s\n", e.what()); continue;
  } catch (const std::exception &e) { printf("exception: %s\n", e.what());
  } catch (const Tag *tag) { printf("pointer %d\n", tag->tag);
  } catch (std::string text) { puts(text.c_str());
  } catch (...) { puts("anything"); }
  try {
    try { throw Failure(); } catch (Tag &tag) { tag.tag++; try { throw 1; } catch (int) {} throw; }
  } catch (Failure &failure) { printf("again %d\n", failure.tag > 0 ? failure.tag : throw 0); }
}
