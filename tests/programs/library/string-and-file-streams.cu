#include <fstream>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <sstream>
#include <vector>

static void show(const std::istream &in) { std::cout << '<' << in.good() << in.eof() << in.fail() << "> "; }

int main() {
  std::istringstream in("12 3.5e1 word x 99999999999 -4");
  int n;
  double d;
  std::string word;
  char c;
  in >> n >> d >> word >> c;
  std::cout << n << d << word << c;
  show(in >> n);
  in.clear();
  std::cout << n;
  show(in >> n);
  show(in >> d);
  std::cout << n << ' ' << d << '\n';

  std::stringstream both;
  both << "a,b,,c" << std::setw(3) << 7;
  for (std::string field; std::getline(both, field, ',');) std::cout << '[' << field << ']';
  both.str("ff rest of line\nnext");
  both.clear();
  both >> std::hex >> n >> std::ws;
  char line[32];
  both.getline(line, sizeof line);
  std::cout << n << line << both.gcount() << (char)both.peek();
  both.ignore(100, 'x');
  std::cout << (char)both.get() << both.get() << '\n';

  std::ostringstream captured;
  std::streambuf *former = std::cout.rdbuf(captured.rdbuf());
  std::cout << "hidden";
  std::cout.rdbuf(former);
  std::cout << captured.str().size() << '\n';

  {
    std::ofstream out("table.txt");
    for (int i = 0; i < 4; i++) out << i * i << '\n';
  }
  std::ofstream("table.txt", std::ios::app) << "16\n";
  std::ifstream table("table.txt");
  std::vector<int> squares((std::istream_iterator<int>(table)), std::istream_iterator<int>());
  std::copy(squares.begin(), squares.end(), std::ostream_iterator<int>(std::cout, "+"));
  table.close();
  table.open("table.txt", std::ios::binary | std::ios::ate);
  std::cout << table.tellg() << '\n';
  table.seekg(6);
  std::cout << table.rdbuf();
  table.seekg(0, std::ios::beg);
  std::cout << std::string(std::istreambuf_iterator<char>(table), {}).size() << '\n';

  std::ifstream missing("missing.txt");
  std::cout << missing.is_open() << !missing << std::remove("table.txt") << '\n';
  try {
    missing.exceptions(std::ios::failbit);
  } catch (const std::ios_base::failure &error) {
    std::cout << error.what() << '\n';
  }
}
