//// what iostream brings along
#include <iostream>
int main() {
  std::string s = std::to_string(std::max(1, 2));
  std::pair<int, int> p{1, 2};
  std::swap(p.first, p.second);
  printf("%d %d %d", isdigit('1') != 0, abs(-p.first), atoi(s.c_str()));
  int64_t wide = EXIT_SUCCESS + errno * 0;
  try { throw std::runtime_error("x"); } catch (std::exception &e) { std::cout << e.what() << wide; }
}
//// what map and functional bring along
#include <cstdio>
#include <functional>
#include <map>
int main() {
  std::tuple<int, int> t{1, 2};
  std::vector<int> v{2, 1};
  std::array<int, 1> a{3};
  std::unordered_map<int, int> m{{1, 4}};
  printf("%d %d %d %d", std::get<1>(t), v[0], a[0], m[1]);
}
//// what random and queue bring along
#include <cstdio>
#include <queue>
#include <random>
int main() {
  std::vector<int> v{1, 2};
  std::deque<int> d{3};
  std::string s = "s";
  printf("%d %d %s %g %d", std::accumulate(v.begin(), v.end(), 0), d[0], s.c_str(), std::sqrt(4.0), std::numeric_limits<short>::max());
}
//// names of C++20 are free in C++17
#include <bits/stdc++.h>
using namespace std;
int span = 1, midpoint = 2, numbers[] = {3}, ranges = 4, popcount = 5, identity = 6, integral = 7, views = 8, endian = 9;
float lerp(float a, float b, float t) { return a + b + t; }
template <class T> int ssize(const T &) { return -1; }
template <class C, class F> int erase_if(C &, F) { return -2; }
int main() {
  vector<int> v{1};
  cout << span << midpoint << numbers[0] << ranges << popcount << identity << integral << views << endian << lerp(1.f, 2.f, 3.f)
       << ssize(v) << erase_if(v, 0);
}
//// small C headers
#include <alloca.h>
#include <cfenv>
#include <ciso646>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <cwchar>
#include <libgen.h>
#include <stdalign.h>
#include <sys/resource.h>
int main() {
  setlocale(LC_ALL, "C");
  puts(true and not false ? "ran" : "");
}
//// included and never used
#include <atomic>
#include <condition_variable>
#include <filesystem>
#include <future>
#include <iostream>
#include <locale>
#include <mutex>
#include <regex>
#include <thread>
namespace fs = std::filesystem;
int main() { std::cout << "ran"; }
//// the threads of "CUDA by Example", never started
#include <omp.h>
#include <pthread.h>
#include <stdio.h>
typedef pthread_t CUTThread;
typedef void *(*CUT_THREADROUTINE)(void *);
inline CUTThread start_thread(CUT_THREADROUTINE func, void *data) {
  pthread_t thread;
  pthread_create(&thread, NULL, func, data);
  return thread;
}
void end_thread(CUTThread thread) { pthread_join(thread, NULL); }
void destroy_thread(CUTThread thread) { pthread_cancel(thread); }
int main() { puts("ran"); }
//// what string brings along
#include <string>
struct Name { std::string text; };
std::ostream &operator<<(std::ostream &out, const Name &name);
std::byte mask{3};
#include <iostream>
std::ostream &operator<<(std::ostream &out, const Name &name) { return out << name.text; }
int main() { std::cout << Name{setlocale(LC_ALL, "C")} << (int)mask; }
//// what fstream brings along
#include <fstream>
int main() {
  std::ofstream("note.txt") << "abc";
  std::ifstream in("note.txt");
  std::string all(std::istreambuf_iterator<char>{in}, {});
  printf("%s %d", all.c_str(), std::remove("note.txt"));
}
//// questions about the system
#include <stdio.h>
#include <unistd.h>
int main() { printf("%d %ld", sysconf(_SC_NPROCESSORS_ONLN) > 0, sysconf(_SC_PAGESIZE)); }
