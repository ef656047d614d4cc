//// split a line of CSV
string line = "ada,36,london", field;
stringstream row(line);
while (getline(row, field, ',')) cout << '[' << field << ']';
//// trim and capitalise
string s = "  hello world \t";
s.erase(s.begin(), find_if_not(s.begin(), s.end(), ::isspace));
s.erase(s.find_last_not_of(" \t") + 1);
transform(s.begin(), s.end(), s.begin(), [](unsigned char c) { return toupper(c); });
cout << s << s.length();
//// every constructor
string base = "abcdef";
vector<char> letters{'x', 'y'};
cout << string(base, 2) << string(base, 1, 3) << string("hello", 2) << string(3, '-') << string{'a', 'b'}
     << string(letters.begin(), letters.end()) << string(base.rbegin(), base.rend()) << string(string_view("view"), 1, 2);
//// insert in each way
string s = "ad", t = "0123";
s.insert(1, "bc").insert(0, 2, '>').insert(2, t, 1, 2).insert(0, "xyz", 1);
s.insert(s.begin(), '[');
s.insert(s.end(), 2, ']');
s.insert(s.begin() + 1, t.begin(), t.end());
s.insert(s.end(), {'!', '?'});
cout << s;
//// replace in each way
string s = "one two three", t = "ABCDEF";
s.replace(0, 3, "1").replace(2, 3, t, 2, 2).replace(0, 1, 3, '#').replace(0, 1, "xyz", 2);
s.replace(s.begin(), s.begin() + 1, t);
s.replace(s.begin(), s.begin() + 2, "q");
s.replace(s.end() - 1, s.end(), 2, '!');
s.replace(s.begin(), s.begin() + 1, t.rbegin(), t.rend());
cout << s;
//// append and assign in each way
string s, t = "abcdef";
s.append(t, 1, 2).append(3, '.').append("xyz", 2).append(t.begin(), t.begin() + 2).append({'1', '2'}).append(t, 4);
s += {'!', '!'};
cout << s << ' ' << s.assign(t, 2, 3) << ' ';
cout << s.assign(2, 'z') << s.assign("hello", 4) << s.assign(t.begin(), t.end()) << s.assign({'k'});
s = 'c';
s = {'d', 'e'};
cout << s;
//// compare parts
string a = "green apple", b = "red apple";
cout << (a.compare(6, 5, "apple") == 0) << (a.compare(6, 5, b, 4, 5) == 0) << (a.compare(0, 2, "grx", 2) == 0)
     << (a.compare(b) < 0) << ("abc" < a) << (a >= "g") << (a.compare(0, 3, b) < 0);
//// search in each way
string s = "path/to/file.tar.gz";
cout << s.rfind('.') << ' ' << s.find("tox", 0, 2) << ' ' << s.find_last_of("/\\") << ' ' << s.rfind("path", 0) << ' '
     << s.find_first_of(".x", 0, 1) << ' ' << s.find_first_not_of('p') << ' ' << s.find_last_not_of("gz", string::npos, 2)
     << ' ' << s.rfind("ta", 15, 1) << ' ' << (s.find('?') == s.npos);
//// numbers from text
size_t used;
cout << stoi("42abc", &used) << used << stoul("ff", nullptr, 16) << stoll("-9000000000") << stof("1.5") << stod("1e3")
     << stoull("101", 0, 2) << to_string(2.5f) << to_string(7ull) << to_string('a') << to_string(true);
//// copy into a buffer
string s = "buffer";
char out[8] = {};
s.copy(out, 3, 1);
s.resize(8, '.');
s.pop_back();
s.shrink_to_fit();
s.front() = 'B';
*s.data() = 'D';
cout << out << s << *s.crbegin() << *s.cbegin() << (s.max_size() > 1000);
//// literals and sums
using namespace std::literals;
auto s = "a"s + 'b' + "c" + "d"s;
cout << 'x' + s << "y" + s << "view"sv.substr(1) << ("a\0b"s).size();
//// string views
string owner = "key=value";
string_view v = owner;
auto key = v.substr(0, v.find('='));
v.remove_prefix(4);
string copy(key);
copy += v;
copy.append(key).insert(0, v).replace(0, 1, key);
cout << copy << (key == "key") << (owner > v) << v.back() << copy.find(v) << v.compare(0, 1, "v") << *v.rbegin()
     << setw(7) << key << (hash<string_view>{}(key) == hash<string>{}("key"));
//// a palindrome
string s = "A man, a plan, a canal: Panama", clean;
copy_if(s.begin(), s.end(), back_inserter(clean), [](char c) { return isalnum(c); });
for (auto &c : clean) c = tolower(c);
cout << boolalpha << equal(clean.begin(), clean.begin() + clean.size() / 2, clean.rbegin());
//// errors of strings
try { string("abc").substr(5); } catch (const out_of_range &e) { puts(e.what()); }
try { string("abc").at(3); } catch (const exception &e) { puts(e.what()); }
try { stoi("99999999999"); } catch (const logic_error &e) { puts(e.what()); }
try { string s; s.insert(2, "x"); } catch (const exception &e) { puts(e.what()); }
//// a string of negative length
int n = -1;
try { string s(n, 'x'); } catch (const length_error &e) { puts(e.what()); }
try { string s; s.resize(n); } catch (const length_error &e) { puts(e.what()); }
try { string s; s.reserve(n); } catch (const length_error &e) { puts(e.what()); }
//// a string larger than memory
try { string s(size_t(1) << 50, 'x'); } catch (const bad_alloc &e) { puts(e.what()); }
//// basic_string and its traits
basic_string<char> s = "text";
string::size_type n = char_traits<char>::length(s.c_str());
string::const_reverse_iterator last = s.rbegin();
cout << n << *last << (string::traits_type::eof() == EOF);
//// from_chars and to_chars
#include <charconv>
#include <iostream>
#include <string>
int main() {
  std::string text = "123abc";
  int value = 0;
  auto [rest, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  char out[16];
  auto written = std::to_chars(out, out + sizeof out, 255, 16);
  std::cout << value << rest << (error == std::errc()) << std::string(out, written.ptr);
}
