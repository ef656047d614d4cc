#pragma once
#include <cstdint>
#include <string>
#include <vector>

namespace std {
class seed_seq {
  vector<unsigned> seeds;

public:
  typedef unsigned result_type;

  seed_seq() {}
  template <class T> seed_seq(initializer_list<T> values) : seeds(values.begin(), values.end()) {}
  template <class I> seed_seq(I first, I last) : seeds(first, last) {}
  size_t size() const { return seeds.size(); }

  // The letters are those of the C++ standard's definition.
  template <class I> void generate(I words, I last) {
    size_t n = last - words, s = seeds.size();
    if (n == 0) return;
    size_t t = n >= 623 ? 11 : n >= 68 ? 7 : n >= 39 ? 5 : n >= 7 ? 3 : (n - 1) / 2;
    size_t p = (n - t) / 2, q = p + t, m = std::max(s + 1, n);
    std::fill(words, last, 0x8b8b8b8bU);
    for (size_t k = 0; k < m; k++) {
      unsigned x = words[k % n] ^ words[(k + p) % n] ^ words[(k + n - 1) % n];
      unsigned r1 = 1664525U * (x ^ x >> 27), r2 = r1 + (k == 0 ? s : k % n + (k <= s ? seeds[k - 1] : 0));
      words[(k + p) % n] = unsigned(words[(k + p) % n] + r1);
      words[(k + q) % n] = unsigned(words[(k + q) % n] + r2);
      words[k % n] = r2;
    }
    for (size_t k = m; k < m + n; k++) {
      unsigned x = words[k % n] + words[(k + p) % n] + words[(k + n - 1) % n];
      unsigned r3 = 1566083941U * (x ^ x >> 27), r4 = r3 - k % n;
      words[(k + p) % n] ^= r3;
      words[(k + q) % n] ^= r4;
      words[k % n] = r4;
    }
  }
};

// A modulus of 0 is that of `Word`. Any other must be at most 2^32.
template <class Word, Word Multiplier, Word Increment, Word Modulus> class linear_congruential_engine {
  static_assert(Modulus == 0 || Modulus - 1 <= 0xffffffffUL, "a modulus past 2^32 is not supported");
  Word state;

  static Word reduce(unsigned long x) {
    if constexpr (Modulus == 0) return x;
    else return x % Modulus;
  }

public:
  typedef Word result_type;
  static constexpr Word default_seed = 1, multiplier = Multiplier, increment = Increment, modulus = Modulus;

  linear_congruential_engine() { seed(); }
  explicit linear_congruential_engine(Word value) { seed(value); }
  explicit linear_congruential_engine(seed_seq &sequence) { seed(sequence); }
  void seed(Word value = default_seed) { state = reduce(value) == 0 && Increment == 0 ? 1 : reduce(value); }
  void seed(seed_seq &sequence) {
    unsigned words[4];
    sequence.generate(words, words + 4);
    seed(words[3]);
  }
  Word operator()() { return state = reduce((unsigned long)state * Multiplier + Increment); }
  void discard(unsigned long long count) {
    while (count--) (*this)();
  }
  bool operator==(const linear_congruential_engine &other) const { return state == other.state; }
  bool operator!=(const linear_congruential_engine &other) const { return state != other.state; }
  static constexpr Word min() { return Increment == 0 ? 1 : 0; }
  static constexpr Word max() { return Modulus - 1; }
};
typedef linear_congruential_engine<unsigned long, 16807, 0, 2147483647> minstd_rand0;
typedef linear_congruential_engine<unsigned long, 48271, 0, 2147483647> minstd_rand;
typedef minstd_rand0 default_random_engine;

// The Mersenne Twister. The letters are those of Matsumoto and Nishimura's paper.
template <class Word, int N, int M, Word A, int U, Word D, int S, Word B, int T, Word C, int L, Word F>
class __twister {
  Word words[N];
  int next;

public:
  typedef unsigned long result_type;
  static constexpr result_type default_seed = 5489;
  static constexpr size_t state_size = N, word_size = 8 * sizeof(Word);

  __twister() { seed(); }
  explicit __twister(result_type value) { seed(value); }
  explicit __twister(seed_seq &sequence) { seed(sequence); }
  void seed(result_type value = default_seed) {
    Word word = words[next = 0] = value;
    for (int i = 1; i < N; i++) words[i] = word = F * (word ^ word >> (word_size - 2)) + i;
  }
  void seed(seed_seq &sequence) {
    sequence.generate((unsigned *)words, (unsigned *)(words + N));
    next = 0;
  }

  // Twisting one word at a time gives the same sequence as twisting them all at once.
  result_type operator()() {
    int at = next, after = at + 1 == N ? 0 : at + 1;
    Word joined = (words[at] & ~Word(0x7fffffff)) | (words[after] & 0x7fffffff);
    Word x = words[at] = words[at < N - M ? at + M : at + M - N] ^ joined >> 1 ^ (joined & 1) * A;
    next = after;
    x ^= x >> U & D;
    x ^= x << S & B;
    x ^= x << T & C;
    return x ^ x >> L;
  }
  void discard(unsigned long long count) {
    while (count--) (*this)();
  }
  bool operator==(const __twister &other) const { return next == other.next && std::equal(words, words + N, other.words); }
  bool operator!=(const __twister &other) const { return !(*this == other); }
  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return ~Word(0); }
};
typedef __twister<unsigned, 624, 397, 0x9908b0df, 11, 0xffffffff, 7, 0x9d2c5680, 15, 0xefc60000, 18, 1812433253>
    mt19937;
typedef __twister<unsigned long, 312, 156, 0xb5026f5aa96619e9, 29, 0x5555555555555555, 17, 0x71d67fffeda60000, 37,
                  0xfff7eee000000000, 43, 6364136223846793005>
    mt19937_64;

// A run must be repeatable, so all devices share one fixed sequence.
class random_device {
public:
  typedef unsigned result_type;

  random_device() {}
  explicit random_device(const string &) {}
  random_device(const random_device &) = delete;
  unsigned operator()() {
    static unsigned long state = 0x853c49e6748fea9b;
    state = state * 6364136223846793005UL + 1442695040888963407UL;
    return state >> 32;
  }
  double entropy() const { return 0; }
  static constexpr unsigned min() { return 0; }
  static constexpr unsigned max() { return ~0U; }
};
}
