#include <cstdio>
#include <stdexcept>
#include <string>
#include <string_view>
using namespace std::literals;

template <class F> void attempt(F action) {
  try {
    action();
  } catch (const std::logic_error &error) {
    printf("%s\n", error.what());
  }
}

int main() {
  std::string text = "warp", empty;
  text += "scope";
  text.insert(4, 1, '-').append(2, '!').replace(0, 1, "W");
  std::string joined = '<' + text + " " + std::to_string(1.5) + std::to_string(-7L) + '>';
  printf("%s %zu %zu %d\n", joined.c_str(), joined.size(), text.capacity(), empty.empty());
  printf("%zu %zu %zu %zu %d\n", text.find("sc"), text.rfind('p'), text.find_first_of("aeo"),
         text.find_last_not_of('!'), text.find("none") == std::string::npos);
  printf("%d %d %d %d\n", text == "Warp-scope!!", "a" < text, text != joined, text.compare(0, 4, "Warp"));
  text.erase(text.begin() + 4);
  text.erase(9);
  text += text;
  for (char &c : text) c = toupper(c);
  printf("%s %s %s\n", text.c_str(), std::string(text.rbegin(), text.rend()).c_str(),
         ("x"s + text.substr(4, 3)).c_str());
  std::string_view view = text;
  view.remove_prefix(2);
  printf("%s %d %zu\n", std::string(view.substr(0, 4)).c_str(), view == "RP"sv, std::hash<std::string>()(joined));
  size_t used;
  int number = std::stoi(" 42 rest", &used);
  printf("%d %zu %g %lu\n", number, used, std::stod("2.5e3"), std::stoul("ff", nullptr, 16));
  attempt([] { std::stoi("x"); });
  attempt([] { std::stoi("99999999999"); });
  attempt([&] { text.at(50); });
  attempt([&] { text.substr(50); });
  attempt([&] { throw std::invalid_argument("bad " + text); });
}
