#include <cstdio>
#include <type_traits>
#include <utility>

template <class T> typename std::enable_if<std::is_integral<T>::value, const char *>::type kind(T) { return "integer"; }
template <class T, std::enable_if_t<std::is_floating_point_v<T>, int> = 0> const char *kind(T) { return "real"; }
template <class T> auto kind(T t) -> decltype(void(*t), +"") { return "pointer"; }
template <class T, class = void> struct HasSize : std::false_type {};
template <class T> struct HasSize<T, std::void_t<decltype(std::declval<T &>().size())>> : std::true_type {};
template <class T> char probe(typename T::type *);
template <class T> long probe(...);
template <class T> auto length(const T &t, int) -> decltype(t.size()) { return t.size(); }
template <class T> int length(const T &, long) { return -1; }
template <class T> int dispatch(T, std::true_type) { return 1; }
template <class T> int dispatch(T, std::false_type) { return 0; }
struct Sized { using type = int; int size() const { return 3; } };
class Hidden { int size() const; };

int main() {
  printf("%s %s %s\n", kind('a'), kind(1.f), kind("s"));
  printf("%d %d %d\n", HasSize<Sized>::value, HasSize<int>()(), bool(HasSize<Hidden>{}));
  printf("%zu %zu %d %d\n", sizeof(probe<Sized>(0)), sizeof(probe<int>(0)), length(Sized(), 0), length(1, 0));
  printf("%d %d\n", dispatch(1, std::is_signed<int>()), dispatch(1, std::is_convertible<int, Sized>()));
}
