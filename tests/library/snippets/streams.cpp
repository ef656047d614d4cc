//// a table
cout << left << setw(8) << "name" << right << setfill('.') << setw(8) << fixed << setprecision(2) << 3.14159 << '\n'
     << internal << showpos << setw(7) << 42 << noshowpos << ' ' << scientific << 1234.5 << defaultfloat << ' ' << 1e-5;
//// bases
cout << hex << showbase << uppercase << 255 << ' ' << oct << 8 << dec << ' ' << setbase(16) << 10 << ' ' << hexfloat << 1.5;
//// save and restore the format
ios saved(nullptr);
saved.copyfmt(cout);
ios_base::fmtflags flags = cout.flags();
streamsize digits = cout.precision(3);
cout.setf(ios::fixed, ios::floatfield);
cout << 2.0 << setiosflags(ios::showpos) << 1 << resetiosflags(ios::showpos);
cout.copyfmt(saved);
cout << ' ' << 2.0 << digits << (flags == cout.flags());
//// recover from bad input
istringstream in("abc\n12 3.5");
int n;
if (!(in >> n)) in.clear(), in.ignore(numeric_limits<streamsize>::max(), '\n');
double x;
in >> n >> x;
cout << n << x << in.eof() << in.fail() << in.rdstate();
//// read characters
istringstream in("ab cd\nline two\nrest");
char c, word[8], line[16];
in.get(c);
in.unget();
in >> setw(8) >> word >> ws;
cout << word << char(in.peek());
in.getline(line, sizeof line);
in.get(line, 5);
in.putback('e');
in >> noskipws >> c;
cout << line << c << in.gcount() << in.tellg() << in.readsome(line, 2);
//// a whole file into a string
ofstream("notes.txt") << "one\ntwo\n";
ifstream in("notes.txt");
stringstream all;
all << in.rdbuf();
in.seekg(0);
string again((istreambuf_iterator<char>(in)), istreambuf_iterator<char>());
cout << all.str() << again.size();
//// a binary file
vector<float> v{1.5f, 2.5f};
ofstream out("data.bin", ios::binary | ios::trunc);
out.write(reinterpret_cast<const char *>(v.data()), 8);
cout << out.tellp();
out.close();
fstream file(string("data.bin"), ios::in | ios::out | ios::binary | ios::ate);
streampos size = file.tellg();
file.seekg(-4, ios::end);
float last;
file.read((char *)&last, 4);
cout << size << last << file.is_open() << static_cast<size_t>(size) / 4 << (size - streampos(2));
//// a file that throws
ifstream in;
in.exceptions(ifstream::failbit | ifstream::badbit);
try { in.open("absent.txt"); } catch (const ifstream::failure &e) { puts(e.what()); }
try { istringstream s("x"); s.exceptions(ios::failbit); int n; s >> n; } catch (const exception &e) { puts("caught"); }
//// writing under exceptions(badbit)
ofstream out;
out.exceptions(ios::badbit);
try { out << "text" << 1; puts("quiet"); } catch (const ios_base::failure &) { puts("thrown"); }
ostringstream fine;
fine.exceptions(ios::badbit);
fine << 1 << "a";
try { fine << (const char *)nullptr; puts("quiet"); } catch (const exception &) { puts("thrown"); }
cout << fine.str() << out.bad();
//// redirect cout
ostringstream captured;
streambuf *old = cout.rdbuf(captured.rdbuf());
cout << "hidden";
cout.rdbuf(old);
ostream alias(cout.rdbuf());
alias << captured.str().size();
//// stream iterators
istringstream in("3 1 2");
vector<int> v{istream_iterator<int>(in), istream_iterator<int>()};
copy(v.begin(), v.end(), ostream_iterator<int>(cout, ", "));
string s = "raw";
copy(s.begin(), s.end(), ostreambuf_iterator<char>(cout));
//// quoted text
stringstream s;
s << quoted("say \"hi\"") << ' ' << quoted(string("a b"));
string a, b;
s >> quoted(a) >> quoted(b);
cout << s.str() << a << b;
//// a manipulator and operators of one's own
struct Money { int cents; };
ostream &operator<<(ostream &out, const Money &m) { return out << m.cents / 100 << '.' << setw(2) << setfill('0') << m.cents % 100; }
istream &operator>>(istream &in, Money &m) { if (!(in >> m.cents) || m.cents < 0) in.setstate(ios::failbit); return in; }
ostream &tab(ostream &out) { return out.put('\t'); }
template <class C, class T> basic_ostream<C, T> &star(basic_ostream<C, T> &out) { return out << '*'; }
int main() {
  Money m;
  istringstream("1205") >> m;
  cout << m << tab << star << (ostringstream() << m).str() << flush;
}
//// reuse a stringstream
stringstream s("12");
int n;
s >> n;
s.str("");
s.clear();
s << n * 2 << ' ' << true;
bool b;
s >> n >> b;
ostringstream more("start", ios::ate);
more << "+";
stringstream moved = move(s);
cout << n << b << more.str() << moved.str();
//// streams in a vector
vector<ofstream> files;
for (int i = 0; i < 2; i++) files.emplace_back("part" + to_string(i));
files[1] << "x" << endl;
files.clear();
ifstream in;
in = ifstream("part1");
cout << in.rdbuf();
//// fast input and odd values
ios::sync_with_stdio(false);
cin.tie(nullptr);
cout.tie(0);
cout << (uint8_t)65 << (void *)0 << nullptr << 1.0 / 0.0 << -0.0 << 100000000.0 << 1e6f << (short)-1 << boolalpha << true;
//// dates
time_t when = 86400 * 365;
tm parts = *gmtime(&when);
cout << put_time(&parts, "%Y-%m-%d %H:%M");
//// positional printf
printf("%2$s %1$d %2$s|%3$*4$.*5$f|\n", 7, "x", 3.14159, 8, 2);
char out[16];
snprintf(out, sizeof out, "%2$c%1$ld", 5L, 'k');
puts(out);
