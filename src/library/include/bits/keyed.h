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

template <class Key, class Entry, class Index, bool Unique> class Keyed : public Index {
  typedef typename Entry::type T;

public:
  typedef Key key_type;
  typedef typename Index::iterator iterator;
  typedef typename Index::const_iterator const_iterator;
  typedef std::conditional_t<Unique, std::pair<iterator, bool>, iterator> __inserted;

  Keyed() {}
  explicit Keyed(const typename Index::__setting &setting) : Index(setting) {}
  template <class I, IfIterator<I> = 0> Keyed(I first, I last) { insert(first, last); }
  Keyed(std::initializer_list<T> entries) { insert(entries); }
  Keyed(const Keyed &other) : Index(other) {}
  Keyed(Keyed &&other) noexcept : Index(static_cast<Index &&>(other)) {}
  Keyed &operator=(const Keyed &other) { return *this = Keyed(other); }
  Keyed &operator=(Keyed &&other) noexcept { return this->swap(other), other.clear(), *this; }

  iterator find(const Key &key) { return iterator(this->__find(key)); }
  const_iterator find(const Key &key) const { return const_iterator(this->__find(key)); }
  size_t count(const Key &key) const {
    if constexpr (Unique) return find(key) != this->end();
    else return std::distance(this->lower_bound(key), this->upper_bound(key));
  }

  template <class... Args> __inserted emplace(Args &&...args) {
    auto *node = new typename Index::__node(static_cast<Args &&>(args)...);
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
  iterator insert(const_iterator, const T &entry) {
    if constexpr (Unique) return emplace(entry).first;
    else return emplace(entry);
  }
  void insert(std::initializer_list<T> entries) { insert(entries.begin(), entries.end()); }
  template <class I, IfIterator<I> = 0> void insert(I first, I last) {
    for (; first != last; ++first) emplace(*first);
  }

  iterator erase(const_iterator place) {
    this->__detach(static_cast<typename Index::__node *>(place.at));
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
  const Mapped &at(const Key &key) const { return const_cast<Map *>(this)->at(key); }
  Mapped &at(const Key &key) {
    iterator found = this->find(key);
    if (found == this->end()) throw std::out_of_range(Index::__at_name());
    return found->second;
  }
  template <class... Args> std::pair<iterator, bool> try_emplace(const Key &key, Args &&...args) {
    iterator found = this->find(key);
    if (found != this->end()) return std::pair<iterator, bool>(found, false);
    if constexpr (sizeof...(Args) == 1) return this->emplace(key, static_cast<Args &&>(args)...);
    else return this->emplace(key, Mapped(static_cast<Args &&>(args)...));
  }
  std::pair<iterator, bool> insert_or_assign(const Key &key, Mapped value) {
    std::pair<iterator, bool> result = try_emplace(key, std::move(value));
    if (!result.second) result.first->second = std::move(value);
    return result;
  }
};
}
