// The collectives of a warp, or of a part of one.
#pragma once
#include <bits/cub/teams.h>

namespace cub {
template <int Width, class T> __device__ T ShuffleIndex(T value, int lane, unsigned mask) {
  return __ws::parallel::shuffled(mask, value, __ws::parallel::Lanes<Width>().first + lane % Width);
}
template <int Width, class T> __device__ T ShuffleUp(T value, int offset, int first_lane, unsigned mask) {
  int rank = __ws::parallel::Lanes<Width>().rank;
  return cub::ShuffleIndex<Width>(value, rank - offset >= first_lane ? rank - offset : rank, mask);
}
template <int Width, class T> __device__ T ShuffleDown(T value, int offset, int last_lane, unsigned mask) {
  int rank = __ws::parallel::Lanes<Width>().rank;
  return cub::ShuffleIndex<Width>(value, rank + offset <= last_lane ? rank + offset : rank, mask);
}
__WS_REMOVED("cuda::ptx::get_sreg_laneid") __device__ inline unsigned LaneId() { return __ws::parallel::lane_in_warp(); }

template <class T, int Width = 32> class WarpReduce {
  __ws::parallel::Lanes<Width> lanes;

  // `last` has a bit for each lane of the warp that ends a segment.
  template <class Op> __device__ T segments(T value, unsigned last, Op op) {
    unsigned ahead = (last >> lanes.first | 1u << (Width - 1)) >> lanes.rank;
    return lanes.fold(value, op, lanes.rank + __ffs(ahead));
  }

public:
  struct TempStorage { char unused; };
  __device__ WarpReduce(TempStorage &) {}

  template <class Op> __device__ T Reduce(T value, Op op, int valid = Width) { return lanes.fold(value, op, min(valid, Width)); }
  __device__ T Sum(T value, int valid = Width) { return Reduce(value, thrust::plus<>(), valid); }
  template <class Flag, class Op> __device__ T HeadSegmentedReduce(T value, Flag starts, Op op) {
    return segments(value, __ballot_sync(lanes.mask(), starts != 0) >> 1, op);
  }
  template <class Flag, class Op> __device__ T TailSegmentedReduce(T value, Flag ends, Op op) {
    return segments(value, __ballot_sync(lanes.mask(), ends != 0), op);
  }
  template <class Flag> __device__ T HeadSegmentedSum(T value, Flag starts) { return HeadSegmentedReduce(value, starts, thrust::plus<>()); }
  template <class Flag> __device__ T TailSegmentedSum(T value, Flag ends) { return TailSegmentedReduce(value, ends, thrust::plus<>()); }
};

template <class T, int Width = 32> class WarpScan {
  __ws::parallel::Lanes<Width> lanes;
  template <class Op> using IfOperation = std::enable_if_t<!std::is_convertible_v<Op, T>, int>;

public:
  struct TempStorage { char unused; };
  __device__ WarpScan(TempStorage &) {}

  __device__ T Broadcast(T value, unsigned lane) { return lanes.read(value, lane); }
  // `total` is one variable or none.
  template <class Op, IfOperation<Op> = 0, class... Total> __device__ void InclusiveScan(T value, T &out, Op op, Total &...total) {
    out = lanes.scan(value, op);
    ((total = Broadcast(out, Width - 1)), ...);
  }
  template <class Op, IfOperation<Op> = 0, class... Total> __device__ void InclusiveScan(T value, T &out, T start, Op op, Total &...total) {
    InclusiveScan(value, out, op, total...);
    out = op(start, out);
  }
  template <class Op, IfOperation<Op> = 0, class... Total> __device__ void ExclusiveScan(T value, T &out, Op op, Total &...total) {
    InclusiveScan(value, out, op, total...);
    out = lanes.previous(out);
  }
  template <class Op, IfOperation<Op> = 0, class... Total> __device__ void ExclusiveScan(T value, T &out, T start, Op op, Total &...total) {
    ExclusiveScan(value, out, op, total...);
    out = lanes.rank == 0 ? start : T(op(start, out));
  }
  template <class... Total> __device__ void InclusiveSum(T value, T &out, Total &...total) {
    InclusiveScan(value, out, thrust::plus<>(), total...);
  }
  template <class... Total> __device__ void ExclusiveSum(T value, T &out, Total &...total) {
    ExclusiveScan(value, out, T(), thrust::plus<>(), total...);
  }
  template <class... How> __device__ void Scan(T value, T &inclusive, T &exclusive, How... how) {
    InclusiveScan(value, inclusive, how...);
    ExclusiveScan(value, exclusive, how...);
  }
};

enum WarpLoadAlgorithm { WARP_LOAD_DIRECT, WARP_LOAD_STRIPED, WARP_LOAD_VECTORIZE, WARP_LOAD_TRANSPOSE };
enum WarpStoreAlgorithm { WARP_STORE_DIRECT, WARP_STORE_STRIPED, WARP_STORE_VECTORIZE, WARP_STORE_TRANSPOSE };

template <class T, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT, int Width = 32>
__WS_COLLECTIVE(WarpLoad, Loader, T, __ws::parallel::WarpTeam<Width>, Items, Algorithm)
template <class T, int Items, WarpStoreAlgorithm Algorithm = WARP_STORE_DIRECT, int Width = 32>
__WS_COLLECTIVE(WarpStore, Storer, T, __ws::parallel::WarpTeam<Width>, Items, Algorithm)
template <class T, int Items, int Width = 32> __WS_COLLECTIVE(WarpExchange, Exchange, T, __ws::parallel::WarpTeam<Width>, Items)
template <class Key, int Items, int Width = 32, class Value = NullType>
__WS_COLLECTIVE(WarpMergeSort, MergeSorter, Key, Value, __ws::parallel::WarpTeam<Width>, Items)
}
