// The device-wide sorts.
#pragma once
#include <bits/cub/device_calls.h>

namespace __ws::parallel {
// CUB sorts up to about this many keys in one block, with no storage and in one pass.
inline constexpr long SINGLE_TILE = 4864;
template <class Key> size_t storage_to_sort(long count) { return count > 2 * SINGLE_TILE ? count * sizeof(Key) : 1; }

// One sort of all the elements, by their segment's start and then by key. Those outside all segments are left alone.
template <class Key, class In, class Out, class Begins, class Ends, class Less>
void sort_segments(Gpu on, const Key *keys, Key *keys_out, In in, Out out, int count, int segments, Begins begins, Ends ends, Less less) {
  typedef Keyed<Keyed<int, Key>, ValueOf<In>> Item;
  Scratch<int, Gpu> scratch(on, count);
  int *starts = scratch.at;
  parallel::each(on, count, __WS_LAMBDA(int i) { starts[i] = -1; });
  parallel::each(on, segments, __WS_LAMBDA(int segment) {
    int start = parallel::element(begins, segment), end = parallel::element(ends, segment);
    for (int i = start; i < end; i++) starts[i] = start;
  });
  parallel::sort_items<Item>(
      on, count, __WS_LAMBDA(int i) { return starts[i] < 0 ? Item{{i}} : Item{{starts[i], keys[i]}, parallel::element(in, i)}; },
      __WS_LAMBDA(const Item &a, const Item &b) { return a.key.key == b.key.key ? less(a.key.value, b.key.value) : a.key.key < b.key.key; },
      __WS_LAMBDA(int i, const Item &item) {
        if (starts[i] >= 0) keys_out[i] = item.key.value, parallel::element(out, i) = item.value;
      });
}

// Makes the other buffer the current one if CUB's passes would end there, and gives the buffer for the result.
template <class T> T *flipped(cub::DoubleBuffer<T> &both, bool flips) { return both.selector ^= flips, both.Current(); }
}

#define __WS_BITS int begin_bit = 0, int end_bit = 8 * sizeof(Key)

namespace cub {
struct DeviceRadixSort {
#define __WS_RADIX_SORTS(suffix, descends) \
  template <class Key, class Value> \
  __WS_CALL(SortPairs##suffix, const Key *keys, Key *keys_out, const Value *in, Value *out, long count, __WS_BITS) { \
    __WS_QUEUE_WITH(storage_to_sort<Key>(count), sort_into(on, keys, keys_out, in, out, count, RadixOrder<Key, descends>(begin_bit, end_bit))); \
  } \
  template <class Key> __WS_CALL(SortKeys##suffix, const Key *keys, Key *keys_out, long count, __WS_BITS) { \
    __WS_QUEUE_WITH(storage_to_sort<Key>(count), \
                    sort_into(on, keys, keys_out, NoValues(), NoValues(), count, RadixOrder<Key, descends>(begin_bit, end_bit))); \
  } \
  template <class Key, class Value> __WS_CALL(SortPairs##suffix, DoubleBuffer<Key> &keys, DoubleBuffer<Value> &values, long count, __WS_BITS) { \
    Key *keys_in = keys.Current(); \
    Value *in = values.Current(); \
    bool flips = __flips(count, end_bit - begin_bit); \
    __WS_QUEUE(sort_into(on, keys_in, flipped(keys, flips), in, flipped(values, flips), count, RadixOrder<Key, descends>(begin_bit, end_bit))); \
  } \
  template <class Key> __WS_CALL(SortKeys##suffix, DoubleBuffer<Key> &keys, long count, __WS_BITS) { \
    Key *keys_in = keys.Current(); \
    bool flips = __flips(count, end_bit - begin_bit); \
    __WS_QUEUE(sort_into(on, keys_in, flipped(keys, flips), NoValues(), NoValues(), count, RadixOrder<Key, descends>(begin_bit, end_bit))); \
  }
  static bool __flips(long count, int bits) { return count > 0 && bits > 0 && (count <= __ws::parallel::SINGLE_TILE || (bits + 7) / 8 % 2 == 1); }
  __WS_RADIX_SORTS(, false)
  __WS_RADIX_SORTS(Descending, true)
};

// The variable arguments are the parameters that follow `segments`.
#define __WS_SEGMENTED_SORTS(Pairs, Keys, order, ...) \
  template <class Key, class Value, class Begins, class Ends> \
  __WS_CALL(Pairs, const Key *keys, Key *keys_out, const Value *in, Value *out, long count, long segments, __VA_ARGS__) { \
    __WS_QUEUE(sort_segments(on, keys, keys_out, in, out, count, segments, begins, ends, order)); \
  } \
  template <class Key, class Begins, class Ends> __WS_CALL(Keys, const Key *keys, Key *keys_out, long count, long segments, __VA_ARGS__) { \
    __WS_QUEUE(sort_segments(on, keys, keys_out, thrust::discard_iterator<>(), thrust::discard_iterator<>(), count, segments, begins, ends, order)); \
  } \
  template <class Key, class Value, class Begins, class Ends> \
  __WS_CALL(Pairs, DoubleBuffer<Key> &keys, DoubleBuffer<Value> &values, long count, long segments, __VA_ARGS__) { \
    Key *keys_in = keys.Current(); \
    Value *in = values.Current(); \
    __WS_QUEUE(sort_segments(on, keys_in, flipped(keys, true), in, flipped(values, true), count, segments, begins, ends, order)); \
  } \
  template <class Key, class Begins, class Ends> __WS_CALL(Keys, DoubleBuffer<Key> &keys, long count, long segments, __VA_ARGS__) { \
    Key *keys_in = keys.Current(); \
    __WS_QUEUE(sort_segments(on, keys_in, flipped(keys, true), thrust::discard_iterator<>(), thrust::discard_iterator<>(), count, segments, begins, ends, order)); \
  }
struct DeviceSegmentedRadixSort {
  __WS_SEGMENTED_SORTS(SortPairs, SortKeys, (RadixOrder<Key, false>(begin_bit, end_bit)), Begins begins, Ends ends, __WS_BITS)
  __WS_SEGMENTED_SORTS(SortPairsDescending, SortKeysDescending, (RadixOrder<Key, true>(begin_bit, end_bit)), Begins begins, Ends ends, __WS_BITS)
};
struct DeviceSegmentedSort {
  __WS_SEGMENTED_SORTS(SortPairs, SortKeys, (RadixOrder<Key, false>()), Begins begins, Ends ends)
  __WS_SEGMENTED_SORTS(StableSortPairs, StableSortKeys, (RadixOrder<Key, false>()), Begins begins, Ends ends)
  __WS_SEGMENTED_SORTS(SortPairsDescending, SortKeysDescending, (RadixOrder<Key, true>()), Begins begins, Ends ends)
  __WS_SEGMENTED_SORTS(StableSortPairsDescending, StableSortKeysDescending, (RadixOrder<Key, true>()), Begins begins, Ends ends)
};

struct DeviceMergeSort {
  template <class Keys, class In, class KeysOut, class Out, class Less>
  __WS_CALL(SortPairsCopy, Keys keys, In in, KeysOut keys_out, Out out, long count, Less less) {
    __WS_QUEUE_WITH(storage_to_sort<__ws::ValueOf<Keys>>(count), sort_into(on, keys, keys_out, in, out, count, less));
  }
#define __WS_MERGE_SORTS(prefix) \
  template <class Keys, class KeysOut, class Less> __WS_CALL(prefix##KeysCopy, Keys keys, KeysOut keys_out, long count, Less less) { \
    return SortPairsCopy(storage, bytes, keys, __ws::parallel::NoValues(), keys_out, __ws::parallel::NoValues(), count, less, stream); \
  } \
  template <class Keys, class Less> __WS_CALL(prefix##Keys, Keys keys, long count, Less less) { \
    return SortKeysCopy(storage, bytes, keys, keys, count, less, stream); \
  } \
  template <class Keys, class Values, class Less> __WS_CALL(prefix##Pairs, Keys keys, Values values, long count, Less less) { \
    return SortPairsCopy(storage, bytes, keys, values, keys, values, count, less, stream); \
  }
  __WS_MERGE_SORTS(Sort)
  __WS_MERGE_SORTS(StableSort)
};
}
