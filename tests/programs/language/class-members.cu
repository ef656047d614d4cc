#include <cstdio>

class Account {
  friend class Auditor;
  friend int peek(const Account &account) { return account.balance; }
  template <class T> friend T convert(const Account &);
  int balance = initial();
  mutable int reads = 0;
  static int initial() { return Opening; }

public:
  static constexpr int Opening = 10;
  struct Statement;
  using Amount = int;
  Account &add(Amount amount = Opening) { balance += amount; return *this; }
  const char *which() & { return "lvalue"; }
  const char *which() const & { return "const"; }
  const char *which() && { return "rvalue"; }
  Amount read() const;
  Statement statement() const;
};
struct Account::Statement { Amount total; int of(const Account &a) { return a.reads; } };
Account::Amount Account::read() const { return reads++, balance; }
auto Account::statement() const -> Statement { return {read()}; }
class Auditor { public: static void reset(Account *a) { a->balance = 0; } };
template <class T> T convert(const Account &a) { return a.balance / T(2); }

int main() {
  Account account;
  const Account &view = account.add().add(5);
  printf("%s %s %s\n", account.which(), view.which(), Account().which());
  auto statement = view.statement();
  printf("%d %d %g %d\n", statement.total, statement.of(view), convert<double>(view), view.Opening);
  Auditor::reset(&account);
  struct Local { static int one() { return 1; } };
  printf("%d\n", peek(account) + Local::one());
}
