#include <cstdio>
template <class T> struct L {
  struct N;
  template <class U> struct R {
    static int n;
    U g();
  };
  N *h;
  static T zero;
  template <class U> U as(T);
  enum class K : int;
};
template <class T> struct L<T>::N {
  T v;
};
template <class T> template <class U> int L<T>::R<U>::n = 4;
template <class T> template <class U> U L<T>::R<U>::g() { return 5; }
template <class T> T L<T>::zero{};
template <> int L<int>::zero = 1;
template <class T> template <class U> U L<T>::as(T t) { return U(t); }
template <class T> int use() {
  typename L<T>::template R<int> r;
  L<T> l;
  return r.g() + l.template as<int>(2);
}
int main() {
  L<int>::N n{3};
  printf("%d %d %d %d\n", n.v, L<int>::R<char>::n, L<int>::zero, use<float>());
}
