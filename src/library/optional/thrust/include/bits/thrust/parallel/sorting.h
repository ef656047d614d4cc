// Searching, merging and sorting. Every sort is stable.
#pragma once
#include <bits/thrust/parallel/places.h>

namespace __ws::parallel {
// The first index from `low` up to `high` that fails a test which the earlier ones pass.
template <class Test> __WS_BOTH int bisect(int low, int high, Test &&test) {
  while (low < high) {
    int middle = low + (high - low) / 2;
    bool passes = test(middle);
    low = passes ? middle + 1 : low;
    high = passes ? high : middle;
  }
  return low;
}

// Of the first `steps` elements in the merge of the indices [a, a_end) and [b, b_end), how many are the first range's.
// `before(j, i)` says that the second range's `j` comes before the first range's `i`.
template <class Before> __WS_BOTH int taken_from_first(int a, int a_end, int b, int b_end, int steps, Before before) {
  return parallel::bisect(max(0, steps - (b_end - b)), min(steps, a_end - a),
                          __WS_LAMBDA(int i) { return !before(b + steps - 1 - i, a + i); });
}

// Calls `take(index, position)` in merged order. The second range's indices follow the first's.
template <class On, class A, class B, class Less, class Take>
__WS_BOTH void merge(On on, A a, int a_count, B b, int b_count, Less less, Take take) {
  int count = a_count + b_count, size = __is_same(On, Serial) ? max(count, 1) : 32;
  parallel::each(on, pieces(count, size), __WS_LAMBDA(int piece) {
    auto before = __WS_LAMBDA(int j, int i)->bool { return less(parallel::element(b, j - a_count), parallel::element(a, i)); };
    int first = piece * size, i = parallel::taken_from_first(0, a_count, a_count, count, first, before), j = a_count + first - i;
    for (int position = first; position < min(count, first + size); position++) {
      bool second = i >= a_count || (j < count && before(j, i));
      take(second ? j : i, position);
      j += second;
      i += !second;
    }
  });
}

template <class Size> struct Unsigned { typedef unsigned type; };
template <> struct Unsigned<char[8]> { typedef unsigned long type; };
template <class T> using RadixOf = typename Unsigned<char[sizeof(T)]>::type;

// The bits by which a radix sort orders a number. Both zeros are alike, and a NaN lies beyond the infinity of its sign.
template <class T> __WS_BOTH RadixOf<T> radix_of(T key) {
  typedef RadixOf<T> Bits;
  constexpr Bits SIGN = Bits(1) << (8 * sizeof(T) - 1), ALL = SIGN | (SIGN - 1);
  if constexpr (std::is_integral_v<T>) {
    return (Bits(key) & ALL) ^ (std::is_signed_v<T> ? SIGN : 0);
  } else {
    static_assert(std::is_floating_point_v<T> || sizeof(T) == 2, "unsupported: a radix sort of keys that are not numbers");
    Bits bits = *(const std::conditional_t<sizeof(T) == 2, unsigned short, Bits> *)&key;
    return bits > SIGN ? bits ^ ALL : bits | SIGN;
  }
}

template <class T, bool Descends> struct RadixOrder {
  int begin_bit, end_bit;
  RadixOf<T> mask;
  __WS_BOTH RadixOrder(int begin = 0, int end = 8 * sizeof(T))
      : begin_bit(begin), end_bit(end),
        mask(end_bit > begin_bit ? ~RadixOf<T>(0) >> (8 * sizeof(RadixOf<T>) - (end_bit - begin_bit)) << begin_bit : 0) {}
  __WS_BOTH bool operator()(const T &a, const T &b) const {
    return (parallel::radix_of<T>(Descends ? b : a) & mask) < (parallel::radix_of<T>(Descends ? a : b) & mask);
  }
};

// Sorts `from`, with as much room again in `to`. Gives the one that holds the result.
template <class On, class T, class Less> __WS_BOTH T *merge_sort(On on, T *from, T *to, int count, Less less) {
  constexpr int RUN = 4, LONGEST_PIECE = 256;
  parallel::each(on, pieces(count, RUN), __WS_LAMBDA(int run) {
    int start = run * RUN, end = min(count, start + RUN);
    for (int i = start + 1; i < end; i++) {
      T held = from[i];
      int j = i;
      for (; j > start && less(held, from[j - 1]); j--) from[j] = from[j - 1];
      from[j] = held;
    }
  });
  int longest = min(LONGEST_PIECE, max(RUN, 1 << (31 - __builtin_clz(count / 32 | 1))));
  for (int width = RUN; width < count; width *= 2) {
    int size = min(2 * width, longest);
    parallel::each(on, pieces(count, size), __WS_LAMBDA(int piece) {
      int first = piece * size, start = first & -(2 * width);
      int middle = min(count, start + width), end = min(count, middle + width);
      auto before = __WS_LAMBDA(int j, int i)->bool { return less(from[j], from[i]); };
      int i = start + parallel::taken_from_first(start, middle, middle, end, first - start, before), j = middle + first - i;
      // Each run's next element is kept at hand, since reads of memory are what costs time.
      T left = from[min(i, end - 1)], right = from[min(j, end - 1)];
      for (int position = first, stop = min(end, first + size); position < stop; position++) {
        bool second = i >= middle || (j < end && less(right, left));
        j += second;
        i += !second;
        T taken = left, next = from[min(second ? j : i, end - 1)];
        if (second) taken = right, right = next;
        else left = next;
        parallel::put(to + position, taken);
      }
    });
    T *sorted = to;
    to = from;
    from = sorted;
  }
  return from;
}

// Sorts the items that `read(i)` gives, and hands them to `write(i, item)` once all have been read.
template <class T, class On, class Read, class Less, class Write>
__WS_BOTH void sort_items(On on, int count, Read read, Less less, Write write) {
  // A kernel's threads sort short rows, and should not need the heap for that.
  if constexpr (__is_same(On, Serial)) {
    if (count <= 64) {
      for (int i = 0; i < count; i++) {
        T held = read(i);
        int j = i;
        for (; j > 0; j--) {
          T earlier = read(j - 1);
          if (!less(held, earlier)) break;
          write(j, earlier);
        }
        write(j, held);
      }
      return;
    }
  }
  Scratch<T, On> one(on, count), other(on, count);
  T *items = one.at;
  parallel::each(on, count, __WS_LAMBDA(int i) { parallel::put(items + i, read(i)); });
  const T *sorted = parallel::merge_sort(on, items, other.at, count, less);
  parallel::each(on, count, __WS_LAMBDA(int i) { write(i, sorted[i]); });
}

template <class Key, class Value> struct Keyed {
  Key key;
  Value value;
};

// For `Serial`, the outputs must be the inputs.
template <class On, class Keys, class Values, class KeysOut, class ValuesOut, class Less>
__WS_BOTH void sort_pairs(On on, int count, Keys keys, Values values, KeysOut keys_out, ValuesOut values_out, Less less) {
  typedef Keyed<ValueOf<Keys>, ValueOf<Values>> Item;
  parallel::sort_items<Item>(
      on, count, __WS_LAMBDA(int i) { return Item{parallel::element(keys, i), parallel::element(values, i)}; },
      __WS_LAMBDA(Item &a, Item &b)->bool { return less(a.key, b.key); },
      __WS_LAMBDA(int i, const Item &item) {
        parallel::element(keys_out, i) = item.key;
        parallel::element(values_out, i) = item.value;
      });
}
}
