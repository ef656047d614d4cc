// The collectives of a block. Where CUB offers several algorithms for one result, all are the same here.
#pragma once
#include <bits/cub/teams.h>

#define __WS_TEAM __ws::parallel::BlockTeam<X, Y, Z>

namespace __ws::parallel {
template <class T, int Warps> struct ReduceStorage { Slots<T, Warps> warp_totals; };
template <class T, int Warps> struct ScanStorage {
  Slots<T, Warps> warp_totals;
  Slots<T, 1> prefix;
};
template <class T, int Threads> struct EdgeStorage { Slots<T, Threads> first_items, last_items; };

template <class T, int Items, class Op> __device__ T fold_items(const T (&items)[Items], Op &op) {
  T total = items[0];
  for (int k = 1; k < Items; k++) total = op(total, items[k]);
  return total;
}

// Lets each thread see the items on both sides of its own.
template <class T, class Team> struct Neighbours : Collective<EdgeStorage<T, Team::SIZE>> {
  using Collective<EdgeStorage<T, Team::SIZE>>::Collective;

  // Calls `pair(k, item, neighbour, index)` for the items that have a neighbour, and `alone(k)` for the one that has none.
  // `beyond` is the neighbour outside the tile, if there is one.
  template <bool Left, int Items, class Pair, class Alone, class... Beyond>
  __device__ void __visit(const T (&given)[Items], Pair pair, Alone alone, Beyond... beyond) {
    int rank = Team::rank(), edge = Left ? 0 : Items - 1, next = Left ? rank - 1 : rank + 1;
    Slots<T, Items> items;
    for (int k = 0; k < Items; k++) items[k] = given[k];
    auto &shown = Left ? this->temp_storage.last_items : this->temp_storage.first_items;
    shown[rank] = items[Items - 1 - edge];
    Team::sync();
    for (int k = 0; k < Items; k++)
      if (k != edge) pair(k, items[k], items[Left ? k - 1 : k + 1], rank * Items + k);
    if (next >= 0 && next < Team::SIZE) pair(edge, items[edge], shown[next], rank * Items + edge);
    else if constexpr (sizeof...(Beyond) > 0) pair(edge, items[edge], T(beyond)..., rank * Items + edge);
    else alone(edge);
  }
};

template <class Op, class T> __device__ bool differs(Op &op, const T &a, const T &b, int index) {
  if constexpr (std::is_invocable_v<Op &, const T &, const T &, int>) return op(a, b, index);
  else return op(a, b);
}
}

namespace cub {
enum BlockReduceAlgorithm { BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS };
enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };
enum BlockHistogramAlgorithm { BLOCK_HISTO_SORT, BLOCK_HISTO_ATOMIC };
#define __WS_TRANSFERS(Name, PREFIX) \
  enum Name { \
    PREFIX##_DIRECT, PREFIX##_STRIPED, PREFIX##_VECTORIZE, PREFIX##_TRANSPOSE, PREFIX##_WARP_TRANSPOSE, PREFIX##_WARP_TRANSPOSE_TIMESLICED \
  };
__WS_TRANSFERS(BlockLoadAlgorithm, BLOCK_LOAD)
__WS_TRANSFERS(BlockStoreAlgorithm, BLOCK_STORE)

// Only thread 0 gets the block's total. The others get a part of their warp's, as on a GPU.
template <class T, int X, BlockReduceAlgorithm = BLOCK_REDUCE_WARP_REDUCTIONS, int Y = 1, int Z = 1>
struct BlockReduce : __ws::parallel::Collective<__ws::parallel::ReduceStorage<T, __WS_TEAM::WARPS>> {
  using __ws::parallel::Collective<__ws::parallel::ReduceStorage<T, __WS_TEAM::WARPS>>::Collective;

  template <class Op> __device__ T Reduce(T value, Op op, int valid = X * Y * Z) {
    int rank = __WS_TEAM::rank();
    auto lanes = __WS_TEAM::warp();
    T total = lanes.fold(value, op, min(lanes.size, valid - rank / 32 * 32));
    if (lanes.rank == 0) this->temp_storage.warp_totals[rank / 32] = total;
    __syncthreads();
    if (rank == 0)
      for (int warp = 1; warp < __WS_TEAM::WARPS && warp * 32 < valid; warp++) total = op(total, this->temp_storage.warp_totals[warp]);
    return total;
  }
  template <int Items, class Op> __device__ T Reduce(T (&items)[Items], Op op) { return Reduce(__ws::parallel::fold_items(items, op), op); }
  __device__ T Sum(T value, int valid = X * Y * Z) { return Reduce(value, thrust::plus<>(), valid); }
  template <int Items> __device__ T Sum(T (&items)[Items]) { return Reduce(items, thrust::plus<>()); }
};

template <class T, int X, BlockScanAlgorithm = BLOCK_SCAN_RAKING, int Y = 1, int Z = 1>
class BlockScan : public __ws::parallel::Collective<__ws::parallel::ScanStorage<T, __WS_TEAM::WARPS>> {
  // The first warp asks the program's callback what comes before the tile.
  template <class Callback> __device__ T ask(Callback &callback, const T &total) {
    if (__WS_TEAM::rank() < 32) {
      T prefix = callback(total);
      if (__WS_TEAM::rank() == 0) this->temp_storage.prefix[0] = prefix;
    }
    __syncthreads();
    return this->temp_storage.prefix[0];
  }

  // `last` is nothing, a variable for the block's total, or a callback.
  template <bool Inclusive, int Items, class Start, class Op, class... Last>
  __device__ void scan(T (&in)[Items], T (&out)[Items], Start start, Op op, Last &...last) {
    auto lanes = __WS_TEAM::warp();
    int rank = __WS_TEAM::rank();
    T up_to_here = lanes.scan(__ws::parallel::fold_items(in, op), op), before = lanes.previous(up_to_here);
    if (lanes.rank == lanes.size - 1) this->temp_storage.warp_totals[rank / 32] = up_to_here;
    __syncthreads();
    T total = this->temp_storage.warp_totals[0];
    for (int warp = 1; warp < __WS_TEAM::WARPS; warp++) {
      if (warp == rank / 32) before = lanes.rank == 0 ? total : T(op(total, before));
      total = op(total, this->temp_storage.warp_totals[warp]);
    }
    bool is_first = rank == 0;
    auto begin_with = [&] __device__(const T &prefix) { before = is_first ? prefix : T(op(prefix, before)), is_first = false; };
    if constexpr ((false || ... || !__is_same(Last, T))) begin_with(ask(last..., total));
    else ((last = total), ...);
    if constexpr ((true && ... && __is_same(Last, T)) && !__is_same(Start, __ws::parallel::NoStart)) begin_with(start);
    for (int k = 0; k < Items; k++) {
      T next = k == 0 && is_first ? in[0] : T(op(before, in[k]));
      out[k] = __ws::parallel::either(Inclusive, next, before);
      before = next;
    }
  }
  template <bool Inclusive, class... Rest> __device__ void scan(T in, T &out, Rest &&...rest) {
    T items[1] = {in};
    scan<Inclusive>(items, items, rest...);
    out = items[0];
  }
  template <bool Inclusive, class In, class Out, class First, class... Rest> __device__ void scan_as_given(In &in, Out &out, First first, Rest &...rest) {
    if constexpr (std::is_convertible_v<First, T>) scan<Inclusive>(in, out, T(first), rest...);
    else scan<Inclusive>(in, out, __ws::parallel::NoStart(), first, rest...);
  }

public:
  using __ws::parallel::Collective<__ws::parallel::ScanStorage<T, __WS_TEAM::WARPS>>::Collective;

  template <class In, class Out, class... Rest> __device__ void InclusiveScan(In &&in, Out &out, Rest &&...rest) {
    scan_as_given<true>(in, out, rest...);
  }
  template <class In, class Out, class... Rest> __device__ void ExclusiveScan(In &&in, Out &out, Rest &&...rest) {
    scan_as_given<false>(in, out, rest...);
  }
  template <class In, class Out, class... Last> __device__ void InclusiveSum(In &&in, Out &out, Last &...last) {
    scan<true>(in, out, __ws::parallel::NoStart(), thrust::plus<>(), last...);
  }
  template <class In, class Out, class... Last> __device__ void ExclusiveSum(In &&in, Out &out, Last &...last) {
    scan<false>(in, out, T(), thrust::plus<>(), last...);
  }
};

template <class T, int X, int Items, BlockLoadAlgorithm Algorithm = BLOCK_LOAD_DIRECT, int Y = 1, int Z = 1>
__WS_COLLECTIVE(BlockLoad, Loader, T, __WS_TEAM, Items, Algorithm)
template <class T, int X, int Items, BlockStoreAlgorithm Algorithm = BLOCK_STORE_DIRECT, int Y = 1, int Z = 1>
__WS_COLLECTIVE(BlockStore, Storer, T, __WS_TEAM, Items, Algorithm)
template <class T, int X, int Items, bool = false, int Y = 1, int Z = 1> __WS_COLLECTIVE(BlockExchange, Exchange, T, __WS_TEAM, Items)
template <class Key, int X, int Items, class Value = NullType, int Y = 1, int Z = 1>
__WS_COLLECTIVE(BlockMergeSort, MergeSorter, Key, Value, __WS_TEAM, Items)

template <class Key, int X, int Items, class Value = NullType, int = 4, bool = true, BlockScanAlgorithm = BLOCK_SCAN_WARP_SCANS, int = 0,
          int Y = 1, int Z = 1>
struct BlockRadixSort : __ws::parallel::Sorter<Key, Value, __WS_TEAM, Items> {
  using __ws::parallel::Sorter<Key, Value, __WS_TEAM, Items>::Sorter;
#define __WS_RADIX_SORT(name, descends, To) \
  __device__ void name(Key (&keys)[Items], int begin_bit = 0, int end_bit = 8 * sizeof(Key)) { \
    this->template __sort<__ws::parallel::To>(keys, nullptr, __ws::parallel::RadixOrder<Key, descends>(begin_bit, end_bit)); \
  } \
  __device__ void name(Key (&keys)[Items], Value (&values)[Items], int begin_bit = 0, int end_bit = 8 * sizeof(Key)) { \
    this->template __sort<__ws::parallel::To>(keys, &values, __ws::parallel::RadixOrder<Key, descends>(begin_bit, end_bit)); \
  }
  __WS_RADIX_SORT(Sort, false, BLOCKED)
  __WS_RADIX_SORT(SortDescending, true, BLOCKED)
  __WS_RADIX_SORT(SortBlockedToStriped, false, STRIPED)
  __WS_RADIX_SORT(SortDescendingBlockedToStriped, true, STRIPED)
};

template <class T, int X, int Y = 1, int Z = 1> struct BlockDiscontinuity : __ws::parallel::Neighbours<T, __WS_TEAM> {
  using __ws::parallel::Neighbours<T, __WS_TEAM>::Neighbours;

  template <int Items, class Flag, class Op, class... Before>
  __device__ void FlagHeads(Flag (&flags)[Items], T (&items)[Items], Op op, Before... before) {
    this->template __visit<true>(
        items, [&] __device__(int k, const T &item, const T &left, int index) { flags[k] = __ws::parallel::differs(op, left, item, index); },
        [&] __device__(int k) { flags[k] = 1; }, before...);
  }
  template <int Items, class Flag, class Op, class... After>
  __device__ void FlagTails(Flag (&flags)[Items], T (&items)[Items], Op op, After... after) {
    this->template __visit<false>(
        items, [&] __device__(int k, const T &item, const T &right, int index) { flags[k] = __ws::parallel::differs(op, item, right, index + 1); },
        [&] __device__(int k) { flags[k] = 1; }, after...);
  }
  template <int Items, class Flag, class Op> __device__ void FlagHeadsAndTails(Flag (&heads)[Items], Flag (&tails)[Items], T (&items)[Items], Op op) {
    FlagHeads(heads, items, op);
    FlagTails(tails, items, op);
  }
};

template <class T, int X, int Y = 1, int Z = 1> struct BlockAdjacentDifference : __ws::parallel::Neighbours<T, __WS_TEAM> {
  using __ws::parallel::Neighbours<T, __WS_TEAM>::Neighbours;
#define __WS_SUBTRACT(name, left) \
  template <int Items, class Out, class Op, class... Beyond> __device__ void name(T (&items)[Items], Out (&out)[Items], Op op, Beyond... beyond) { \
    this->template __visit<left>( \
        items, [&] __device__(int k, const T &item, const T &neighbour, int) { out[k] = op(item, neighbour); }, \
        [&] __device__(int k) { out[k] = items[k]; }, beyond...); \
  }
  __WS_SUBTRACT(SubtractLeft, true)
  __WS_SUBTRACT(SubtractRight, false)
};

template <class T, int X, int Items, int Bins, BlockHistogramAlgorithm Algorithm = BLOCK_HISTO_SORT, int Y = 1, int Z = 1>
struct BlockHistogram {
  struct TempStorage { char unused; };
  __device__ BlockHistogram() {}
  __device__ BlockHistogram(TempStorage &) {}

  template <class Counter> __device__ void InitHistogram(Counter *counts) {
    for (int bin = __WS_TEAM::rank(); bin < Bins; bin += X * Y * Z) counts[bin] = 0;
  }
  // CUB's sort has barriers within it, on which programs rely after they have cleared the counts.
  template <class Counter> __device__ void Composite(T (&items)[Items], Counter *counts) {
    if constexpr (Algorithm == BLOCK_HISTO_SORT) __syncthreads();
    for (int k = 0; k < Items; k++) atomicAdd(counts + items[k], 1);
    if constexpr (Algorithm == BLOCK_HISTO_SORT) __syncthreads();
  }
  template <class Counter> __device__ void Histogram(T (&items)[Items], Counter *counts) {
    InitHistogram(counts);
    __syncthreads();
    Composite(items, counts);
  }
};
}
