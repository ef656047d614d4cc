#pragma once
// A ring of nodes: the order of list, map, set and their unordered kin.
#include <bits/container_base.h>

namespace __ws {
struct Link {
  Link *previous, *next;

  void link_before(Link *place) {
    previous = place->previous, next = place;
    previous->next = next->previous = this;
  }
  void unlink() { previous->next = next, next->previous = previous; }
};

// `Base` holds what a container needs beside the ring.
template <class T, class Base> struct Node : Base {
  T value;
  template <class... Args> explicit Node(Args &&...args) : value(static_cast<Args &&>(args)...) {}
};
}

namespace std {
template <class T, class Base>
struct __node_iterator : iterator<bidirectional_iterator_tag, remove_const_t<T>, long, T *, T &> {
  typedef __ws::Node<remove_const_t<T>, Base> Node;
  __ws::Link *at;

  __node_iterator() : at(nullptr) {}
  explicit __node_iterator(const __ws::Link *link) : at(const_cast<__ws::Link *>(link)) {}
  template <class U, enable_if_t<__is_same(const U, T), int> = 0>
  __node_iterator(const __node_iterator<U, Base> &other) : at(other.at) {}

  T &operator*() const { return static_cast<Node *>(at)->value; }
  T *operator->() const { return __builtin_addressof(static_cast<Node *>(at)->value); }
  __node_iterator &operator++() { return at = at->next, *this; }
  __node_iterator &operator--() { return at = at->previous, *this; }
  __node_iterator operator++(int) { return __node_iterator((at = at->next)->previous); }
  __node_iterator operator--(int) { return __node_iterator((at = at->previous)->next); }
  template <class U> bool operator==(const __node_iterator<U, Base> &other) const { return at == other.at; }
  template <class U> bool operator!=(const __node_iterator<U, Base> &other) const { return at != other.at; }
};
}

namespace __ws {
// `Seen` is the element as a mutable iterator shows it: constant in a set.
template <class T, class Seen, class Base>
class Ring
    : public Container<Ring<T, Seen, Base>, T, std::__node_iterator<Seen, Base>, std::__node_iterator<const T, Base>> {
protected:
  typedef Node<T, Base> __node;
  Link __end;
  size_t __size = 0;

  void __link(Link *node, Link *place) { node->link_before(place), __size++; }
  Link *__delete(Link *node) {
    Link *next = node->next;
    node->unlink(), __size--;
    delete static_cast<__node *>(node);
    return next;
  }
  void __delete_all() {
    while (__size) __delete(__end.next);
  }
  void __swap_rings(Ring &other) {
    Link spare;
    spare.link_before(&__end), __end.unlink();
    __end.link_before(&other.__end), other.__end.unlink();
    other.__end.link_before(&spare), spare.unlink();
    std::swap(__size, other.__size);
  }

public:
  typedef std::__node_iterator<Seen, Base> iterator;
  typedef std::__node_iterator<const T, Base> const_iterator;

  Ring() { __end.previous = __end.next = &__end; }
  Ring(const Ring &) = delete;
  ~Ring() { __delete_all(); }

  iterator begin() { return iterator(__end.next); }
  iterator end() { return iterator(&__end); }
  const_iterator begin() const { return const_iterator(__end.next); }
  const_iterator end() const { return const_iterator(&__end); }
  size_t size() const { return __size; }
  bool empty() const { return __size == 0; }
};
}
