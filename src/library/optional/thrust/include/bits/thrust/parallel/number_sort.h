// Sorts arrays of numbers in a known order by a native, which is many times faster than the merge sort's kernels.
#pragma once
#include <bits/thrust/parallel/sorting.h>

#define __WS_SORT_PARAMETERS \
  const void *keys, void *keys_out, const void *values, void *values_out, int count, int key_size, int value_size, \
      int kind, int descends, int begin_bit, int end_bit

namespace __ws::parallel {
cudaError_t sort_on_device(__WS_SORT_PARAMETERS, cudaStream_t stream) __asm__("thrust.sortOnDevice");
void sort_on_host(__WS_SORT_PARAMETERS) __asm__("thrust.sortOnHost");

// A sort of keys alone has these for its values.
struct NoValues {};

template <class I> constexpr bool holds_numbers() {
  if constexpr (is_contiguous<I>) return std::is_arithmetic_v<ValueOf<I>> && sizeof(ValueOf<I>) <= 8;
  else return false;
}

template <class Keys, class KeysOut, class In, class Out, class Less> struct Sorting {
  typedef ValueOf<Keys> Key;
  Keys keys;
  KeysOut keys_out;
  In in;
  Out out;
  int count;
  Less less;

  static constexpr bool has_values = !__is_same(In, NoValues);
  static constexpr bool is_known = __is_same(Less, RadixOrder<Key, false>) || __is_same(Less, RadixOrder<Key, true>);
  static constexpr bool has_plain_keys = is_known && holds_numbers<Keys>() && moves_as_bytes<Keys, KeysOut>;
  static constexpr bool has_plain_values() {
    if constexpr (has_values) return holds_numbers<In>() && moves_as_bytes<In, Out>;
    else return true;
  }

  template <class Native> void call(Native native, const void *values, void *values_out, int value_size) {
    int kind = std::is_floating_point_v<Key> ? 2 : std::is_signed_v<Key>;
    native(parallel::address_in(keys), parallel::address_in(keys_out), values, values_out, count, sizeof(Key), value_size,
           kind, __is_same(Less, RadixOrder<Key, true>), less.begin_bit, less.end_bit);
  }

  // Other values follow their indices.
  template <class On, class Native> void in_bulk(On on, Native native) {
    if constexpr (!has_values) {
      call(native, nullptr, nullptr, 0);
    } else if constexpr (has_plain_values()) {
      call(native, parallel::address_in(in), parallel::address_in(out), sizeof(ValueOf<In>));
    } else {
      Scratch<int, On> scratch(on, count);
      Saved<In, On> saved(on, in, count);
      int *order = scratch.at;
      const ValueOf<In> *from = saved.at;
      Out to = out;
      parallel::each(on, count, __WS_LAMBDA(int i) { order[i] = i; });
      call(native, order, order, sizeof(int));
      parallel::each(on, count, __WS_LAMBDA(int i) { parallel::element(to, i) = from[order[i]]; });
    }
  }

  template <class On> __WS_BOTH void by_merging(On on) {
    if constexpr (has_values) parallel::sort_pairs(on, count, keys, in, keys_out, out, less);
    else parallel::sort_items<Key>(on, count, Reader<Keys>{keys}, less, Writer<KeysOut>{keys_out});
  }

  void run(Gpu on) {
    if constexpr (!has_plain_keys) by_merging(on);
    else if (count > 0) in_bulk(on, [on](auto... args) { sort_on_device(args..., on.stream); });
  }
  void run(Serial on) {
    if constexpr (!has_plain_keys) by_merging(on);
    else if (count > 0) in_bulk(on, [](auto... args) { sort_on_host(args...); });
  }
  __device__ void run(Serial on) { by_merging(on); }
};

template <class On, class Keys, class KeysOut, class In, class Out, class Less>
__WS_BOTH void sort_into(On on, Keys keys, KeysOut keys_out, In in, Out out, long count, Less less) {
  Sorting<Keys, KeysOut, In, Out, Less>{keys, keys_out, in, out, as_length<Keys>(count), less}.run(on);
}
}
