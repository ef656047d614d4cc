#include <iomanip>
#include <iostream>
#include <limits>
using namespace std;

struct Point {
  int x, y;
};
ostream &operator<<(ostream &out, const Point &p) { return out << '(' << p.x << ", " << p.y << ')'; }

int main() {
  ios::sync_with_stdio(false);
  cout << 1 << ' ' << -2L << ' ' << 3u << ' ' << 'c' << (unsigned char)65 << true << ' ' << Point{1, 2} << endl;
  cout << 1.0f / 3 << ' ' << 1e6 << ' ' << 123456.0 << ' ' << 1e-5 << ' ' << 2.0 << ' ' << (void *)0 << '\n';
  cout << boolalpha << false << noboolalpha << ' ' << hex << -1 << ' ' << (short)-1 << showbase << uppercase << ' '
       << 255;
  cout << oct << ' ' << 8 << dec << noshowbase << nouppercase << showpos << ' ' << 5 << ' ' << 5u << ' ' << 0.5
       << noshowpos << endl;
  cout << '[' << setw(6) << 42 << 42 << left << setw(6) << "ab" << setfill('*') << setw(4) << 'c' << internal << setw(6)
       << -7;
  cout << right << setw(5) << string("st") << setfill(' ') << "]\n";
  ios::fmtflags saved = cout.flags();
  cout << fixed << setprecision(2) << 2.675 << ' ' << 1e10 << scientific << ' ' << 1234.5 << hexfloat << ' ' << 1.5
       << endl;
  cout.flags(saved);
  cout << setprecision(10) << 0.1f << ' ' << showpoint << 3.0 << noshowpoint << ' ' << cout.precision() << endl;
  cout.width(8);
  cout << numeric_limits<double>::infinity() << ' ' << numeric_limits<int>::min() << ' ' << quoted("a\"b") << flush;
  cout.put('\n').write("abc\n", 4);
  int missing = 7;
  cout << (cin >> missing ? "read" : "empty") << missing << cin.eof() << endl;
}
