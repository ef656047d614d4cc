// vector<bool>, part of <vector>. As in the real one there is no `data()` and an element is a proxy, so `auto bit = v[0]`
// refers to the vector. Each element takes a byte here, which lets memcheck find an index that is just past the end.

namespace std {
class __bit_reference {
  bool *bit;

public:
  explicit __bit_reference(bool *target) : bit(target) {}
  __bit_reference(const __bit_reference &) = default;
  operator bool() const { return *bit; }
  __bit_reference &operator=(bool value) { return *bit = value, *this; }
  __bit_reference &operator=(const __bit_reference &other) { return *bit = *other.bit, *this; }
  void flip() { *bit = !*bit; }

  friend void swap(__bit_reference a, __bit_reference b) { std::swap(*a.bit, *b.bit); }
  friend void swap(__bit_reference a, bool &b) { std::swap(*a.bit, b); }
  friend void swap(bool &a, __bit_reference b) { std::swap(a, *b.bit); }
};

// `Element` is the proxy, or a plain bool for the const_iterator.
template <class Element> struct __bit_iterator : iterator<random_access_iterator_tag, bool, ptrdiff_t, Element *, Element> {
  bool *at;

  explicit __bit_iterator(bool *bit = nullptr) : at(bit) {}
  template <class E, enable_if_t<__is_same(E, __bit_reference), int> = 0>
  __bit_iterator(const __bit_iterator<E> &other) : at(other.at) {}
  Element operator*() const { return __bit_reference(at); }
  Element operator[](ptrdiff_t n) const { return __bit_reference(at + n); }
  __WS_RANDOM_ACCESS(__bit_iterator, __bit_iterator<bool>)
};

template <class Allocator>
class vector<bool, Allocator>
    : public __ws::Container<vector<bool, Allocator>, bool, __bit_iterator<__bit_reference>, __bit_iterator<bool>> {
  vector<unsigned char> __bytes;

  bool *__at(size_t index) const { return (bool *)__bytes.data() + index; }
  __iterator<const unsigned char> __byte(__bit_iterator<bool> it) const { return __bytes.begin() + (it.at - __at(0)); }
  static __bit_iterator<__bit_reference> __bit(__iterator<unsigned char> it) {
    return __bit_iterator<__bit_reference>((bool *)it.at);
  }
  size_t __checked(size_t index) const {
    const char *format = "vector<bool>::_M_range_check: __n (which is %zu) >= this->size() (which is %zu)";
    if (index >= size()) __ws::throw_out_of_range(format, index, size());
    return index;
  }

public:
  typedef __bit_reference reference;
  typedef bool const_reference;
  typedef __bit_iterator<__bit_reference> iterator;
  typedef __bit_iterator<bool> const_iterator;
  typedef bool __compared;
  __WS_USUAL_ALLOCATOR(bool)

  vector() noexcept {}
  explicit vector(size_t count) : __bytes(count) {}
  vector(size_t count, const bool &value) : __bytes(count, (unsigned char)value) {}
  vector(initializer_list<bool> values) : __bytes(values.begin(), values.end()) {}
  template <class I, __ws::IfIterator<I> = 0> vector(I first, I last) {
    for (; first != last; ++first) push_back(bool(*first));
  }
  void assign(size_t count, const bool &value) { __bytes.assign(count, (unsigned char)value); }
  void assign(initializer_list<bool> values) { *this = vector(values); }
  template <class I, __ws::IfIterator<I> = 0> void assign(I first, I last) { *this = vector(first, last); }

  reference operator[](size_t index) { return reference(__at(index)); }
  bool operator[](size_t index) const { return *__at(index); }
  reference at(size_t index) { return (*this)[__checked(index)]; }
  bool at(size_t index) const { return (*this)[__checked(index)]; }
  reference front() { return (*this)[0]; }
  bool front() const { return (*this)[0]; }
  reference back() { return (*this)[size() - 1]; }
  bool back() const { return (*this)[size() - 1]; }
  iterator begin() noexcept { return iterator(__at(0)); }
  iterator end() noexcept { return iterator(__at(size())); }
  const_iterator begin() const noexcept { return const_iterator(__at(0)); }
  const_iterator end() const noexcept { return const_iterator(__at(size())); }

  size_t size() const noexcept { return __bytes.size(); }
  bool empty() const noexcept { return __bytes.empty(); }
  // The real one grows by whole words.
  size_t capacity() const noexcept { return (__bytes.capacity() + 63) / 64 * 64; }
  void reserve(size_t count) { __bytes.reserve(count); }
  void shrink_to_fit() { __bytes.shrink_to_fit(); }
  void clear() noexcept { __bytes.clear(); }
  void resize(size_t count, bool value = false) { __bytes.resize(count, value); }
  void push_back(bool value) { __bytes.push_back(value); }
  reference emplace_back(bool value = false) { return push_back(value), back(); }
  void pop_back() { __bytes.pop_back(); }

  iterator emplace(const_iterator place, bool value = false) { return insert(place, 1, value); }
  iterator insert(const_iterator place, const bool &value) { return insert(place, 1, value); }
  iterator insert(const_iterator place, size_t count, const bool &value) {
    return __bit(__bytes.insert(__byte(place), count, (unsigned char)value));
  }
  iterator insert(const_iterator place, initializer_list<bool> values) { return insert(place, values.begin(), values.end()); }
  template <class I, __ws::IfIterator<I> = 0> iterator insert(const_iterator place, I first, I last) {
    vector added(first, last);
    return __bit(__bytes.insert(__byte(place), added.__bytes.begin(), added.__bytes.end()));
  }
  iterator erase(const_iterator place) { return erase(place, place + 1); }
  iterator erase(const_iterator first, const_iterator last) { return __bit(__bytes.erase(__byte(first), __byte(last))); }

  void flip() {
    for (unsigned char &byte : __bytes) byte ^= 1;
  }
  void swap(vector &other) noexcept { __bytes.swap(other.__bytes); }
  static void swap(reference a, reference b) {
    bool held = a;
    a = b, b = held;
  }
};

template <> struct hash<vector<bool>> {
  size_t operator()(const vector<bool> &bits) const {
    vector<unsigned char> bytes((bits.size() + 7) / 8);
    for (size_t i = 0; i < bits.size(); i++) bytes[i / 8] |= bits[i] << i % 8;
    return __ws::hash_bytes((const char *)bytes.data(), bytes.size());
  }
};
}
