#pragma once
// What maps and sets share, over an index that finds, attaches and detaches nodes: a tree or a hash table.
#include <bits/nodes.h>
#include <tuple>

namespace __ws {
template <class Key> struct SetEntry {
  typedef Key type;
  typedef const Key seen;
  static const Key &key(const Key &entry) { return entry; }
};
template <class Key, class Mapped> struct MapEntry {
  typedef std::pair<const Key, Mapped> type, seen;
  static const Key &key(const type &entry) { return entry.first; }
};

template <class I> using KeyOf = std::remove_const_t<typename ValueOf<I>::first_type>;

// With such an order, a key can be sought by a value of another type.
template <class Order, class K, class = void> inline constexpr bool is_transparent = false;
template <class Order, class K>
inline constexpr bool is_transparent<Order, K, std::void_t<typename Order::is_transparent>> = true;
template <class Order, class K> using IfTransparent = std::enable_if_t<is_transparent<Order, K>, int>;

// Owns a node that `extract` has taken out.
template <class Node> struct NodeHandle {
  Node *__node = nullptr;

  NodeHandle() {}
  explicit NodeHandle(Node *taken) : __node(taken) {}
  NodeHandle(NodeHandle &&other) noexcept : __node(std::exchange(other.__node, nullptr)) {}
  NodeHandle &operator=(NodeHandle &&other) noexcept { return std::swap(__node, other.__node), *this; }
  ~NodeHandle() { delete __node; }
  bool empty() const { return !__node; }
  explicit operator bool() const { return __node != nullptr; }
  auto &value() const { return __node->value; }
  auto &key() const { return const_cast<Bare<decltype(__node->value.first)> &>(__node->value.first); }
  auto &mapped() const { return __node->value.second; }
};

template <class Key, class Entry, class Index, bool Unique> class Keyed : public Index {
  typedef typename Entry::type T;
  typedef typename Index::__node Node;

public:
  typedef Key key_type;
  typedef typename Index::iterator iterator;
  typedef typename Index::const_iterator const_iterator;
  typedef NodeHandle<Node> node_type;
  struct insert_return_type {
    iterator position;
    bool inserted;
    node_type node;
  };
  typedef std::conditional_t<Unique, std::pair<iterator, bool>, iterator> __inserted;

  // The settings are an order, or else a count of buckets, a hash function and an equality.
  Keyed() {}
  explicit Keyed(const typename Index::__setting &setting) : Index(setting) {}
  template <class Hash, class... Same>
  Keyed(size_t buckets, const Hash &hash, const Same &...same) : Index(buckets, hash, same...) {}
  template <class I, IfIterator<I> = 0, class... Settings>
  Keyed(I first, I last, const Settings &...settings) : Index(settings...) {
    if constexpr (!Unique && is_multipass<I>) this->__expect(std::distance(first, last));
    insert(first, last);
  }
  Keyed(std::initializer_list<T> entries) : Keyed(entries.begin(), entries.end()) {}
  template <class... Settings>
  Keyed(std::initializer_list<T> entries, const typename Index::__setting &setting, const Settings &...settings)
      : Keyed(entries.begin(), entries.end(), setting, settings...) {}
  Keyed(const Keyed &other) : Index(other) {}
  Keyed(Keyed &&other) noexcept : Index(static_cast<Index &&>(other)) {}
  Keyed &operator=(const Keyed &other) { return *this = Keyed(other); }
  Keyed &operator=(Keyed &&other) noexcept { return this->swap(other), other.clear(), *this; }

  iterator find(const Key &key) { return iterator(this->__find(key)); }
  const_iterator find(const Key &key) const { return const_iterator(this->__find(key)); }
  size_t count(const Key &key) const {
    if constexpr (Unique) return find(key) != this->end();
    else return std::distance(find(key), find(key) == this->end() ? this->end() : this->equal_range(key).second);
  }
  bool contains(const Key &key) const {
    __WS_TWENTY(contains);
    return find(key) != this->end();
  }
  template <class K, IfTransparent<typename Index::__lookup, K> = 0> iterator find(const K &key) const {
    return iterator(this->__find(key));
  }
  template <class K, IfTransparent<typename Index::__lookup, K> = 0> size_t count(const K &key) const {
    return std::distance(this->lower_bound(key), this->upper_bound(key));
  }
  template <class K, IfTransparent<typename Index::__lookup, K> = 0> bool contains(const K &key) const {
    __WS_TWENTY(contains);
    return find(key) != this->end();
  }

  template <class... Args> __inserted emplace(Args &&...args) {
    auto *node = new Node(static_cast<Args &&>(args)...);
    if constexpr (Unique) {
      iterator found = find(Entry::key(node->value));
      if (found != this->end()) return delete node, __inserted(found, false);
    }
    this->__attach(node);
    if constexpr (Unique) return __inserted(iterator(node), true);
    else return iterator(node);
  }
  __inserted insert(const T &entry) { return emplace(entry); }
  __inserted insert(T &&entry) { return emplace(std::move(entry)); }
  template <class A, class B> __inserted insert(const std::pair<A, B> &entry) { return emplace(entry); }
  template <class A, class B> __inserted insert(std::pair<A, B> &&entry) { return emplace(std::move(entry)); }
  template <class... Args> iterator emplace_hint(const_iterator hint, Args &&...args) {
    if constexpr (Unique) {
      return emplace(static_cast<Args &&>(args)...).first;
    } else {
      auto *node = new Node(static_cast<Args &&>(args)...);
      return this->__attach_near(node, hint.at), iterator(node);
    }
  }
  iterator insert(const_iterator hint, const T &entry) { return emplace_hint(hint, entry); }
  iterator insert(const_iterator hint, T &&entry) { return emplace_hint(hint, std::move(entry)); }
  void insert(std::initializer_list<T> entries) { insert(entries.begin(), entries.end()); }
  template <class I, IfIterator<I> = 0> void insert(I first, I last) {
    for (; first != last; ++first) emplace(*first);
  }

  node_type extract(const_iterator place) {
    this->__detach(static_cast<Node *>(place.at));
    place.at->unlink(), this->__size--;
    return node_type(static_cast<Node *>(place.at));
  }
  node_type extract(const Key &key) { return find(key) == this->end() ? node_type() : extract(find(key)); }
  template <class Handle, std::enable_if_t<__is_same(Handle, node_type), int> = 0> auto insert(Handle &&handle) {
    iterator place = handle && Unique ? find(Entry::key(handle.value())) : this->end();
    bool is_new = handle && place == this->end();
    if (is_new) place = iterator(handle.__node), this->__attach(std::exchange(handle.__node, nullptr));
    if constexpr (Unique) return insert_return_type{place, is_new, std::move(handle)};
    else return place;
  }
  template <class Other> void merge(Other &&other) {
    for (auto it = other.begin(); it != other.end();)
      if (Unique && count(Entry::key(*it))) ++it;
      else insert(other.extract(it++));
  }

  iterator erase(const_iterator place) {
    this->__detach(static_cast<Node *>(place.at));
    return iterator(this->__delete(place.at));
  }
  iterator erase(const_iterator first, const_iterator last) {
    while (first != last) first = erase(first);
    return iterator(last.at);
  }
  size_t erase(const Key &key) {
    size_t found = count(key);
    const_iterator it = find(key);
    for (size_t i = 0; i < found; i++) it = erase(it);
    return found;
  }
};

template <class Key, class Mapped, class Index> class Map : public Keyed<Key, MapEntry<Key, Mapped>, Index, true> {
public:
  typedef Mapped mapped_type;
  typedef typename Index::iterator iterator;
  using Keyed<Key, MapEntry<Key, Mapped>, Index, true>::Keyed;

  Mapped &operator[](const Key &key) { return try_emplace(key).first->second; }
  Mapped &operator[](Key &&key) { return try_emplace(std::move(key)).first->second; }
  const Mapped &at(const Key &key) const { return const_cast<Map *>(this)->at(key); }
  Mapped &at(const Key &key) {
    iterator found = this->find(key);
    if (found == this->end()) throw std::out_of_range(Index::__at_name());
    return found->second;
  }
  template <class... Args> std::pair<iterator, bool> try_emplace(const Key &key, Args &&...args) {
    return __try(key, static_cast<Args &&>(args)...);
  }
  template <class... Args> std::pair<iterator, bool> try_emplace(Key &&key, Args &&...args) {
    return __try(std::move(key), static_cast<Args &&>(args)...);
  }
  template <class K, class... Args> std::pair<iterator, bool> __try(K &&key, Args &&...args) {
    iterator found = this->find(key);
    if (found != this->end()) return std::pair<iterator, bool>(found, false);
    if constexpr (sizeof...(Args) == 1) return this->emplace(static_cast<K &&>(key), static_cast<Args &&>(args)...);
    else if constexpr (std::is_scalar_v<Mapped>) return this->emplace(static_cast<K &&>(key), Mapped());
    else
      return this->emplace(std::piecewise_construct, std::forward_as_tuple(static_cast<K &&>(key)),
                           std::forward_as_tuple(static_cast<Args &&>(args)...));
  }
  std::pair<iterator, bool> insert_or_assign(const Key &key, Mapped value) {
    std::pair<iterator, bool> result = try_emplace(key, std::move(value));
    if (!result.second) result.first->second = std::move(value);
    return result;
  }
  template <class... Args> iterator try_emplace(typename Index::const_iterator, const Key &key, Args &&...args) {
    return __try(key, static_cast<Args &&>(args)...).first;
  }
  iterator insert_or_assign(typename Index::const_iterator, const Key &key, Mapped value) {
    return insert_or_assign(key, std::move(value)).first;
  }
};
}
