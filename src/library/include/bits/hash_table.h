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

template <class Key, class Entry, class Hash, class Same>
class HashTable : public Ring<typename Entry::type, typename Entry::seen, Hashed> {
  // The first node of each bucket. A bucket's nodes are neighbours in the ring.
  Link **__buckets = nullptr;
  size_t __bucket_count = 1;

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
    for (Link *node = this->__end.next, *next; node != &this->__end; node = next) {
      next = node->next;
      node->unlink();
      __put_first(node);
    }
  }

protected:
  typedef Node<typename Entry::type, Hashed> __node;
  static const char *__at_name() { return "unordered_map::at"; }

  const Link *__find(const Key &key) const {
    size_t hash = Hash()(key), bucket = hash % __bucket_count;
    for (Link *node = __buckets ? __buckets[bucket] : nullptr; node && __is_in(node, bucket); node = node->next) {
      __node *candidate = static_cast<__node *>(node);
      if (candidate->hash == hash && Same()(key, Entry::key(candidate->value))) return node;
    }
    return &this->__end;
  }
  void __attach(__node *node) {
    if (!__buckets || this->__size == __bucket_count) __resize(bucket_count_for(__buckets ? 2 * __bucket_count : 12));
    node->hash = Hash()(Entry::key(node->value));
    __put_first(node);
    this->__size++;
  }
  void __detach(Hashed *node) {
    size_t bucket = node->hash % __bucket_count;
    if (__buckets[bucket] == node) __buckets[bucket] = __is_in(node->next, bucket) ? node->next : nullptr;
  }

public:
  typedef size_t __setting;

  HashTable() {}
  explicit HashTable(size_t buckets) { rehash(buckets); }
  HashTable(const HashTable &other) {
    if (other.__buckets) __resize(other.__bucket_count);
    for (auto it = other.end(); it != other.begin();) __attach(new __node(*--it));
  }
  HashTable(HashTable &&other) noexcept { swap(other); }
  ~HashTable() { delete[] __buckets; }

  size_t bucket_count() const { return __bucket_count; }
  float load_factor() const { return (float)this->__size / __bucket_count; }
  void reserve(size_t count) { rehash(count); }
  void rehash(size_t count) {
    count = bucket_count_for(std::max(count, this->__size + 1));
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
  }

  bool operator==(const HashTable &other) const {
    for (const auto &entry : *this) {
      const Link *found = other.__find(Entry::key(entry));
      if (found == &other.__end || !(static_cast<const __node *>(found)->value == entry)) return false;
    }
    return this->__size == other.__size;
  }
  bool operator!=(const HashTable &other) const { return !(*this == other); }
};
}
