#include <cstdio>
#include <type_traits>

enum Plain { A, B = 5, C, D = B + C, E = -1 };
enum Big { Huge = 1LL << 40 };
enum class Access : unsigned char;
enum class Access : unsigned char { Read = 1, Write = 2, Both = Read | Write };
constexpr Access operator|(Access a, Access b) { return Access(int(a) | int(b)); }
Plain &operator++(Plain &p) { return p = Plain(p + 1); }
struct Box { enum { Size = 3 }; enum Side { Left, Right } side = Right; int cells[Size]; };
typedef enum { No, Yes } Answer;
const char *pick(int) { return "int"; }
const char *pick(long) { return "long"; }
const char *pick(Answer) { return "answer"; }

int main() {
  Plain p = B;
  ++p;
  printf("%d %d %d %d %d\n", p, D, Plain::E, p == C, Box().side + Box::Side::Right + Box::Size);
  printf("%zu %zu %zu\n", sizeof(Plain), sizeof(Big), sizeof(Access));
  static_assert((Access::Read | Access::Write) == Access::Both);
  printf("%d %d\n", static_cast<int>(Access{2}), Access::Read < Access::Write);
  printf("%s %s %s %d\n", pick(A), pick(Yes), pick(Yes + 0), std::is_same_v<std::underlying_type_t<Answer>, unsigned>);
}
