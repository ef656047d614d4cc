// The threads that carry out a collective, which are a block or some lanes of a warp, and what both kinds do alike.
// Temporary storage is used as CUB's manual allows: a collective does not wait for the storage to be free, so racecheck
// finds a missing barrier between two uses.
#pragma once
#include <bits/cub/basics.h>

namespace __ws::parallel {
__device__ unsigned lane_in_warp() __asm__("laneid");

// Shared memory for objects that are never constructed.
template <class T, int Count, bool = __is_trivial(T)> struct Slots {
  T items[Count];
  __device__ T &operator[](int index) { return items[index]; }
};
template <class T, int Count> struct Slots<T, Count, false> {
  alignas(T) char items[Count * sizeof(T)];
  __device__ T &operator[](int index) { return ((T *)items)[index]; }
};

template <class T> __device__ T shuffled(unsigned mask, const T &value, int lane) {
  if constexpr (std::is_arithmetic_v<T>) {
    return (T)__shfl_sync(mask, value, lane);
  } else {
    // In pieces that no padding shares with a member, so that the check of unset values can follow them.
    typedef std::conditional_t<alignof(T) >= 4, unsigned, std::conditional_t<alignof(T) == 2, unsigned short, unsigned char>> Piece;
    T result = value;
    for (int i = 0; i < sizeof(T) / sizeof(Piece); i++) ((Piece *)&result)[i] = __shfl_sync(mask, ((const Piece *)&value)[i], lane);
    return result;
  }
}

// `size` neighbours in a warp, of at most `Width`.
template <int Width> struct Lanes {
  int first, rank, size;
  __device__ explicit Lanes(int count = Width) : size(count) {
    first = Width & (Width - 1) ? 0 : lane_in_warp() & -Width;
    rank = lane_in_warp() - first;
  }
  __device__ unsigned mask() const { return ~0u >> (32 - size) << first; }
  template <class T> __device__ T read(const T &value, int from) const { return parallel::shuffled(mask(), value, first + from); }

  // Gives each lane the total from itself up to `end`.
  template <class T, class Op> __device__ T fold(T value, Op &op, int end) const {
    for (int step = 1; step < Width; step *= 2) {
      bool has_partner = rank + step < end;
      T other = read(value, has_partner ? rank + step : rank);
      if (has_partner) value = op(value, other);
    }
    return value;
  }
  template <class T, class Op> __device__ T scan(T value, Op &op) const {
    for (int step = 1; step < Width; step *= 2) {
      T other = read(value, rank >= step ? rank - step : rank);
      if (rank >= step) value = op(other, value);
    }
    return value;
  }
  // The first lane gets its own.
  template <class T> __device__ T previous(const T &value) const { return read(value, max(rank - 1, 0)); }
};

template <int X, int Y, int Z> struct BlockTeam {
  static constexpr int SIZE = X * Y * Z, WARPS = (SIZE + 31) / 32;
  __device__ static int rank() {
    if constexpr (Y * Z == 1) return threadIdx.x;
    else return threadIdx.x + X * (threadIdx.y + Y * threadIdx.z);
  }
  __device__ static void sync() { __syncthreads(); }
  __device__ static Lanes<32> warp() { return Lanes<32>(SIZE % 32 != 0 && rank() / 32 == WARPS - 1 ? SIZE % 32 : 32); }
};
template <int Width> struct WarpTeam {
  static constexpr int SIZE = Width;
  __device__ static int rank() { return Lanes<Width>().rank; }
  __device__ static void sync() { __syncwarp(Lanes<Width>().mask()); }
};

// The base of each collective. Without storage of the program's, it has its own.
template <class Storage> class Collective {
  __device__ static Storage &own_storage() {
    __shared__ Storage temp_storage;
    return temp_storage;
  }

protected:
  Storage &temp_storage;

public:
  typedef Storage TempStorage;
  __device__ Collective() : temp_storage(own_storage()) {}
  __device__ Collective(Storage &given) : temp_storage(given) {}
};

// Where a thread's items lie in the team's tile.
enum Arrangement { BLOCKED, STRIPED, WARP_STRIPED };
template <Arrangement How, int Threads, int Items> __device__ int place_in_tile(int rank, int item) {
  constexpr int WARP = Threads < 32 ? Threads : 32;
  if constexpr (How == BLOCKED) return rank * Items + item;
  else if constexpr (How == STRIPED) return item * Threads + rank;
  else return rank / WARP * WARP * Items + item * WARP + rank % WARP;
}

template <Arrangement How, int Threads, class I, class T, int Items>
__device__ void load_tile(int rank, I from, T (&items)[Items], int valid = INT_MAX) {
  for (int k = 0; k < Items; k++) {
    int place = place_in_tile<How, Threads, Items>(rank, k);
    if (place < valid) items[k] = parallel::element(from, place);
  }
}
template <Arrangement How, int Threads, class I, class T, int Items, class Filler>
__device__ void load_tile(int rank, I from, T (&items)[Items], int valid, Filler filler) {
  for (int k = 0; k < Items; k++) items[k] = filler;
  parallel::load_tile<How, Threads>(rank, from, items, valid);
}
template <Arrangement How, int Threads, class I, class T, int Items>
__device__ void store_tile(int rank, I to, const T (&items)[Items], int valid = INT_MAX) {
  for (int k = 0; k < Items; k++) {
    int place = place_in_tile<How, Threads, Items>(rank, k);
    if (place < valid) parallel::element(to, place) = items[k];
  }
}

template <class T, class Team, int Items> struct Exchange : Collective<Slots<T, Team::SIZE * Items>> {
  using Collective<Slots<T, Team::SIZE * Items>>::Collective;

  template <Arrangement From, Arrangement To, class U> __device__ void __rearrange(const T (&in)[Items], U (&out)[Items]) {
    parallel::store_tile<From, Team::SIZE>(Team::rank(), &this->temp_storage[0], in);
    if constexpr (From == WARP_STRIPED || To == WARP_STRIPED) __syncwarp(Team::warp().mask());
    else Team::sync();
    parallel::load_tile<To, Team::SIZE>(Team::rank(), &this->temp_storage[0], out);
  }
  template <Arrangement To, class U, class Rank> __device__ void __scatter(const T (&in)[Items], U (&out)[Items], Rank (&ranks)[Items], bool guarded) {
    for (int k = 0; k < Items; k++)
      if (!guarded || ranks[k] >= 0) this->temp_storage[ranks[k]] = in[k];
    Team::sync();
    parallel::load_tile<To, Team::SIZE>(Team::rank(), &this->temp_storage[0], out);
  }

#define __WS_REARRANGE(name, From, To) \
  template <class U> __device__ void name(const T (&in)[Items], U (&out)[Items]) { __rearrange<From, To>(in, out); } \
  __device__ void name(T (&items)[Items]) { __rearrange<From, To>(items, items); }
#define __WS_SCATTER(name, To, guarded) \
  template <class U, class Rank> __device__ void name(const T (&in)[Items], U (&out)[Items], Rank (&ranks)[Items]) { \
    __scatter<To>(in, out, ranks, guarded); \
  } \
  template <class Rank> __device__ void name(T (&items)[Items], Rank (&ranks)[Items]) { __scatter<To>(items, items, ranks, guarded); }
  __WS_REARRANGE(StripedToBlocked, STRIPED, BLOCKED)
  __WS_REARRANGE(BlockedToStriped, BLOCKED, STRIPED)
  __WS_REARRANGE(WarpStripedToBlocked, WARP_STRIPED, BLOCKED)
  __WS_REARRANGE(BlockedToWarpStriped, BLOCKED, WARP_STRIPED)
  __WS_SCATTER(ScatterToBlocked, BLOCKED, false)
  __WS_SCATTER(ScatterToStriped, STRIPED, false)
  __WS_SCATTER(ScatterToStripedGuarded, STRIPED, true)
};

// The algorithms of the loads and stores, in the order of CUB's enums.
enum : int { DIRECT, AS_STRIPES, VECTORIZE, TRANSPOSE, WARP_TRANSPOSE, WARP_TRANSPOSE_TIMESLICED };
template <int Algorithm> inline constexpr bool transposes = Algorithm == TRANSPOSE || Algorithm == WARP_TRANSPOSE;
template <int Algorithm>
inline constexpr Arrangement in_memory = Algorithm == WARP_TRANSPOSE ? WARP_STRIPED : Algorithm == TRANSPOSE || Algorithm == AS_STRIPES ? STRIPED : BLOCKED;
template <class T, class Team, int Items, int Algorithm>
using Transferring = Collective<std::conditional_t<transposes<Algorithm>, Slots<T, Team::SIZE * Items>, cub::NullType>>;

template <class T, class Team, int Items, int Algorithm> struct Loader : Transferring<T, Team, Items, Algorithm> {
  typedef Transferring<T, Team, Items, Algorithm> __base;
  using __base::Collective;
  template <class I, class... Guard> __device__ void Load(I from, T (&items)[Items], Guard... guard) {
    parallel::load_tile<in_memory<Algorithm>, Team::SIZE>(Team::rank(), from, items, guard...);
    if constexpr (transposes<Algorithm>)
      Exchange<T, Team, Items>(this->temp_storage).template __rearrange<in_memory<Algorithm>, BLOCKED>(items, items);
  }
};
template <class T, class Team, int Items, int Algorithm> struct Storer : Transferring<T, Team, Items, Algorithm> {
  typedef Transferring<T, Team, Items, Algorithm> __base;
  using __base::Collective;
  template <class I> __device__ void Store(I to, T (&items)[Items], int valid = INT_MAX) {
    if constexpr (transposes<Algorithm>)
      Exchange<T, Team, Items>(this->temp_storage).template __rearrange<BLOCKED, in_memory<Algorithm>>(items, items);
    parallel::store_tile<in_memory<Algorithm>, Team::SIZE>(Team::rank(), to, items, valid);
  }
};

template <class Key, class Value, int Count> union SortStorage {
  Slots<Key, Count> keys;
  Slots<Value, Count> values;
};

// A stable sort. Each thread keeps its own keys, and finds their places in runs that double in length.
template <class Key, class Value, class Team, int Items> struct Sorter : Collective<SortStorage<Key, Value, Team::SIZE * Items>> {
  using Collective<SortStorage<Key, Value, Team::SIZE * Items>>::Collective;

  template <Arrangement To, class Less> __device__ void __sort(Key (&keys)[Items], Value (*values)[Items], Less less, int valid = Team::SIZE * Items) {
    Key *tile = &this->temp_storage.keys[0];
    int rank = Team::rank(), places[Items];
    valid = min(valid, Team::SIZE * Items);
    for (int k = 0; k < Items; k++) places[k] = rank * Items + k;
    for (int width = 1;; width *= 2) {
      for (int k = 0; k < Items; k++) tile[places[k]] = keys[k];
      Team::sync();
      if (width >= Team::SIZE * Items) break;
      for (int k = 0; k < Items; k++) {
        int own = places[k] & -width, other = own ^ width;
        if (places[k] >= valid || other >= valid) continue;
        const Key &key = keys[k];
        int end = parallel::bisect(other, min(other + width, valid), [&] __device__(int i) -> bool {
          return other < own ? !less(key, tile[i]) : less(tile[i], key);
        });
        places[k] += min(own, other) - own + end - other;
      }
      Team::sync();
    }
    parallel::load_tile<To, Team::SIZE>(rank, tile, keys);
    if constexpr (!__is_same(Value, cub::NullType)) {
      if (!values) return;
      Team::sync();
      for (int k = 0; k < Items; k++) this->temp_storage.values[places[k]] = (*values)[k];
      Team::sync();
      parallel::load_tile<To, Team::SIZE>(rank, &this->temp_storage.values[0], *values);
    }
  }
};

template <class Key, class Value, class Team, int Items> struct MergeSorter : Sorter<Key, Value, Team, Items> {
  using Sorter<Key, Value, Team, Items>::Sorter;
#define __WS_MERGE_SORT(name) \
  template <class Less> __device__ void name(Key (&keys)[Items], Less less) { this->template __sort<BLOCKED>(keys, nullptr, less); } \
  template <class Less> __device__ void name(Key (&keys)[Items], Value (&values)[Items], Less less) { \
    this->template __sort<BLOCKED>(keys, &values, less); \
  } \
  template <class Less> __device__ void name(Key (&keys)[Items], Less less, int valid, Key) { \
    this->template __sort<BLOCKED>(keys, nullptr, less, valid); \
  } \
  template <class Less> __device__ void name(Key (&keys)[Items], Value (&values)[Items], Less less, int valid, Key) { \
    this->template __sort<BLOCKED>(keys, &values, less, valid); \
  }
  __WS_MERGE_SORT(Sort)
  __WS_MERGE_SORT(StableSort)
};
}

// Defines a class of CUB's as one of those above.
#define __WS_COLLECTIVE(name, Base, ...) \
  struct name : __ws::parallel::Base<__VA_ARGS__> { using __ws::parallel::Base<__VA_ARGS__>::Base; };

namespace cub {
#define __WS_DIRECT(suffix, How) \
  template <int Threads = 32, class... Args> __device__ void LoadDirect##suffix(Args &&...args) { \
    __ws::parallel::load_tile<__ws::parallel::How, Threads>(args...); \
  } \
  template <int Threads = 32, class... Args> __device__ void StoreDirect##suffix(Args &&...args) { \
    __ws::parallel::store_tile<__ws::parallel::How, Threads>(args...); \
  }
__WS_DIRECT(Blocked, BLOCKED)
__WS_DIRECT(BlockedVectorized, BLOCKED)
__WS_DIRECT(Striped, STRIPED)
__WS_DIRECT(WarpStriped, WARP_STRIPED)
}
