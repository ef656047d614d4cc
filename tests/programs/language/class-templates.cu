#include <cstdio>

template <class T, int N = 2> class Stack {
  T items[N];
  int count = 0;
public:
  static int made;
  Stack() { made++; }
  template <class U, int M> Stack(const Stack<U, M> &other);
  Stack &push(const T &item);
  T top() const { return items[count - 1]; }
  template <class U> U as() const { return U(top()); }
  void neverUsed() { T::missing(); }
  struct Cursor { T *at; };
  Cursor cursor();
  template <class, int> friend class Stack;
};
template <class T, int N> int Stack<T, N>::made = 0;
template <class T, int N> Stack<T, N> &Stack<T, N>::push(const T &item) { items[count++] = item; return *this; }
template <class T, int N> typename Stack<T, N>::Cursor Stack<T, N>::cursor() { return {items}; }
template <class T, int N> template <class U, int M> Stack<T, N>::Stack(const Stack<U, M> &other) {
  for (int i = 0; i < other.count; i++) push(other.items[i]);
}
template <class T> struct Peeking : Stack<T> {
  using typename Stack<T>::Cursor;
  int peek() { Cursor c = this->cursor(); return *c.at + this->template as<int>() + Stack<T>::made; }
};
template <template <class, int> class Container> using OfChars = Container<char, (3 > 2) + 1>;
template <class T> struct Pair { T a, b; };
template <class T> Pair(T, T) -> Pair<T>;

int main() {
  Stack<double, 3> reals;
  reals.push(1.5).push(66.5);
  Stack<int> whole = reals;
  OfChars<Stack> letters(whole);
  Peeking<long> peeking;
  peeking.push(20);
  Pair nested{Pair{1, 2}, Pair{3, 4}};
  printf("%d %c %d %d %d\n", whole.top(), letters.top(), peeking.peek(), Stack<double, 1 + 2>::made, nested.b.a);
}
