#pragma once
// The index of unordered_map and unordered_set. It grows and links as libstdc++'s does, so programs list the same
// order.
#include <bits/keyed.h>

namespace __ws {
// The least of libstdc++'s bucket counts that is not below `count`.
size_t bucket_count_for(size_t count);

struct Hashed : Link {
  size_t hash;
};

template <class Key, class Entry, class Hash, class Same, bool Unique>
class HashTable : public Ring<typename Entry::type, typename Entry::seen, Hashed> {
  // The first node of each bucket. A bucket's nodes are neighbours in the ring, and so are those with equal keys.
  Link **__buckets = nullptr;
  size_t __bucket_count = 1;
  // The size past which the count of buckets is looked at again.
  size_t __threshold = 0;
  float __max_load = 1;
  mutable Hash __hash;
  mutable Same __same;

  bool __is_in(const Link *node, size_t bucket) const {
    return node != &this->__end && static_cast<const Hashed *>(node)->hash % __bucket_count == bucket;
  }
  void __put_first(Link *node) {
    Link *&first = __buckets[static_cast<Hashed *>(node)->hash % __bucket_count];
    node->link_before(first ? first : this->__end.next);
    first = node;
  }
  void __resize(size_t count) {
    delete[] __buckets;
    __buckets = new Link *[__bucket_count = count]();
    __threshold = count * (double)__max_load;
    Link *before = nullptr;
    for (Link *node = this->__end.next, *next; node != &this->__end; before = node, node = next) {
      next = node->next;
      node->unlink();
      if (!Unique && before && __is_in(before, static_cast<Hashed *>(node)->hash % count)) node->link_before(before->next);
      else __put_first(node);
    }
  }
  void __make_room() {
    double needed = std::max<size_t>(this->__size + 1, __threshold ? 0 : 11) / (double)__max_load;
    if (needed >= __bucket_count) __resize(bucket_count_for(std::max<size_t>(needed + 1, 2 * __bucket_count)));
    else __threshold = __bucket_count * (double)__max_load;
  }
  size_t __buckets_for(size_t size) const {
    double needed = size / (double)__max_load;
    return (size_t)needed + ((size_t)needed < needed);
  }

protected:
  typedef Node<typename Entry::type, Hashed> __node;
  static const char *__at_name() { return "unordered_map::at"; }

  const Link *__find(const Key &key) const {
    size_t hash = __hash(key), bucket = hash % __bucket_count;
    for (Link *node = __buckets ? __buckets[bucket] : nullptr; node && __is_in(node, bucket); node = node->next) {
      __node *candidate = static_cast<__node *>(node);
      if (candidate->hash == hash && __same(key, Entry::key(candidate->value))) return node;
    }
    return &this->__end;
  }
  void __attach(__node *node) {
    if (this->__size >= __threshold) __make_room();
    node->hash = __hash(Entry::key(node->value));
    Link *equal = Unique ? &this->__end : const_cast<Link *>(__find(Entry::key(node->value)));
    if (equal == &this->__end || equal == __buckets[node->hash % __bucket_count]) __put_first(node);
    else node->link_before(equal);
    this->__size++;
  }
  void __attach_near(Hashed *node, Link *) { __attach(node); }
  void __detach(Hashed *node) {
    size_t bucket = node->hash % __bucket_count;
    if (__buckets[bucket] == node) __buckets[bucket] = __is_in(node->next, bucket) ? node->next : nullptr;
  }
  void __expect(size_t size) {
    if (__buckets_for(size) > __bucket_count) __resize(bucket_count_for(__buckets_for(size)));
  }

public:
  typedef std::__node_iterator<typename Entry::seen, Hashed> iterator;
  typedef std::__node_iterator<const typename Entry::type, Hashed> const_iterator;
  typedef size_t __setting, __lookup;
  typedef Hash hasher;
  typedef Same key_equal;

  HashTable() : __hash(), __same() {}
  explicit HashTable(size_t buckets, const Hash &hash = Hash(), const Same &same = Same()) : __hash(hash), __same(same) {
    if (buckets) __resize(bucket_count_for(buckets));
  }
  HashTable(const HashTable &other) : __max_load(other.__max_load), __hash(other.__hash), __same(other.__same) {
    if (other.__buckets) __resize(other.__bucket_count);
    __threshold = ~0UL;
    for (auto it = other.end(); it != other.begin();) __attach(new __node(*--it));
    __threshold = other.__threshold;
  }
  HashTable(HashTable &&other) noexcept : __hash(other.__hash), __same(other.__same) { swap(other); }
  ~HashTable() { delete[] __buckets; }

  std::pair<iterator, iterator> equal_range(const Key &key) {
    iterator first(__find(key)), last = first;
    while (last != this->end() && __same(key, Entry::key(*last))) ++last;
    return {first, last};
  }
  std::pair<const_iterator, const_iterator> equal_range(const Key &key) const {
    return const_cast<HashTable *>(this)->equal_range(key);
  }
  Hash hash_function() const { return __hash; }
  Same key_eq() const { return __same; }
  size_t bucket_count() const { return __bucket_count; }
  size_t bucket(const Key &key) const { return __hash(key) % __bucket_count; }
  // A bucket's nodes are neighbours, so the ordinary iterators serve.
  typedef typename HashTable::iterator local_iterator;
  typedef typename HashTable::const_iterator const_local_iterator;
  using Ring<typename Entry::type, typename Entry::seen, Hashed>::begin, Ring<typename Entry::type, typename Entry::seen, Hashed>::end;
  local_iterator begin(size_t bucket) const { return local_iterator(__buckets ? __buckets[bucket] : nullptr); }
  local_iterator end(size_t bucket) const { return std::next(begin(bucket), bucket_size(bucket)); }
  size_t bucket_size(size_t bucket) const {
    size_t size = 0;
    for (Link *node = __buckets ? __buckets[bucket] : nullptr; node && __is_in(node, bucket); node = node->next) size++;
    return size;
  }
  float load_factor() const { return (float)this->__size / __bucket_count; }
  float max_load_factor() const { return __max_load; }
  void max_load_factor(float load) { __max_load = load, __threshold = 0; }
  void reserve(size_t size) { rehash(__buckets_for(size)); }
  void rehash(size_t count) {
    count = bucket_count_for(std::max(count, __buckets_for(this->__size + 1)));
    if (count != __bucket_count) __resize(count);
  }
  void clear() {
    this->__delete_all();
    if (__buckets) __resize(__bucket_count);
  }
  void swap(HashTable &other) noexcept {
    this->__swap_rings(other);
    std::swap(__buckets, other.__buckets);
    std::swap(__bucket_count, other.__bucket_count);
    std::swap(__threshold, other.__threshold);
    std::swap(__max_load, other.__max_load);
    if constexpr (!__is_empty(Hash) && __is_assignable(Hash &, Hash)) std::swap(__hash, other.__hash);
    if constexpr (!__is_empty(Same) && __is_assignable(Same &, Same)) std::swap(__same, other.__same);
  }

  bool operator==(const HashTable &other) const {
    auto count_in = [](const HashTable &table, const auto &entry) {
      size_t count = 0;
      for (auto [it, last] = table.equal_range(Entry::key(entry)); it != last; ++it) count += *it == entry;
      return count;
    };
    for (const auto &entry : *this)
      if (count_in(other, entry) != (Unique ? 1 : count_in(*this, entry))) return false;
    return this->__size == other.__size;
  }
  bool operator!=(const HashTable &other) const { return !(*this == other); }
};

template <class Key, class Entry, class Hash, class Same, bool Unique>
using Unordered = Keyed<Key, Entry, HashTable<Key, Entry, Hash, Same, Unique>, Unique>;
}
