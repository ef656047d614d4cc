// Sorts, and the algorithms on sorted ranges.
#pragma once
#include <bits/thrust/parallel/number_sort.h>
#include <bits/thrust/reductions.h>

namespace __ws::parallel {
template <class Less, template <class> class Order, class T>
inline constexpr bool is_order = __is_same(Less, Order<T>) || __is_same(Less, Order<void>);

// Thrust sorts numbers by their bits if it knows the comparison, which gives NaNs a place too.
template <class T, class Less> __WS_BOTH auto order_for(Less less) {
  constexpr bool rises = is_order<Less, thrust::less, T> || is_order<Less, std::less, T>;
  constexpr bool falls = is_order<Less, thrust::greater, T> || is_order<Less, std::greater, T>;
  if constexpr (std::is_arithmetic_v<T> && sizeof(T) <= 8 && (rises || falls)) return RadixOrder<T, falls>();
  else return less;
}

struct Sort {
  __WS_RUN(class I, class Less = thrust::less<>) void run(On on, I first, I last, Less less = Less()) {
    parallel::sort_into(on, first, first, NoValues(), NoValues(), length(first, last), order_for<ValueOf<I>>(less));
  }
};
struct SortByKey {
  __WS_RUN(class Keys, class Values, class Less = thrust::less<>) void run(On on, Keys keys, Keys last, Values values, Less less = Less()) {
    parallel::sort_into(on, keys, keys, values, values, length(keys, last), order_for<ValueOf<Keys>>(less));
  }
};

template <class I, class T, class Less> __WS_BOTH int lower_index(const I &first, int count, const T &value, Less &less) {
  return parallel::bisect(0, count, [&] __WS_BOTH(int i) -> bool { return less(parallel::element(first, i), value); });
}
template <class I, class T, class Less> __WS_BOTH int upper_index(const I &first, int count, const T &value, Less &less) {
  return parallel::bisect(0, count, [&] __WS_BOTH(int i) -> bool { return !less(value, parallel::element(first, i)); });
}

enum Sought { LOWER, UPPER, PRESENCE };
template <Sought What> struct Search {
  template <class I, class T, class Less> __WS_BOTH static int answer(const I &first, int count, const T &value, Less &less) {
    if constexpr (What == UPPER) {
      return parallel::upper_index(first, count, value, less);
    } else {
      int index = parallel::lower_index(first, count, value, less);
      if constexpr (What == LOWER) return index;
      else return index < count && !less(value, parallel::element(first, index));
    }
  }
  __WS_RUN(class I, class T, class Less = thrust::less<>)
  std::conditional_t<What == PRESENCE, bool, I> run(On on, I first, I last, T value, Less less = Less()) {
    int count = length(first, last);
    int found = parallel::folded(on, 1, 0, __WS_LAMBDA(int) { return Search::answer(first, count, value, less); }, Add());
    if constexpr (What == PRESENCE) return found;
    else return parallel::advanced(first, found);
  }
  __WS_RUN(class I, class Values, class Out, class Less = thrust::less<>)
  Out run(On on, I first, I last, Values values, Values values_last, Out out, Less less = Less()) {
    int count = length(first, last), asked = length(values, values_last);
    parallel::each(on, asked, __WS_LAMBDA(int i) {
      parallel::element(out, i) = Search::answer(first, count, parallel::element(values, i), less);
    });
    return parallel::advanced(out, asked);
  }
};
struct EqualRange {
  __WS_RUN(class I, class T, class Less = thrust::less<>) thrust::pair<I, I> run(On on, I first, I last, T value, Less less = Less()) {
    return {Search<LOWER>::run(on, first, last, value, less), Search<UPPER>::run(on, first, last, value, less)};
  }
};

// Which elements of two sorted ranges are kept. The n-th of one range's equal elements is matched by the other's n-th.
enum : int { ONLY_FIRST = 1, MATCHED_FIRST = 2, ONLY_SECOND = 4, MATCHED_SECOND = 8, ALL_OF_BOTH = 15 };

template <class Own, class Other, class Less>
__WS_BOTH bool is_matched(const Own &own, int index, const Other &other, int other_count, Less &less) {
  ValueOf<Own> value = parallel::element(own, index);
  int partner = parallel::lower_index(other, other_count, value, less) + index - parallel::lower_index(own, index, value, less);
  return partner < other_count && !less(value, parallel::element(other, partner));
}

// Calls `take(index, position)` for what is kept, and counts it. The second range's indices follow the first's.
template <int Kept, class On, class A, class B, class Less, class Take>
__WS_BOTH int combine(On on, A a, int a_count, B b, int b_count, Less less, Take take) {
  if constexpr (Kept == ALL_OF_BOTH) {
    parallel::merge(on, a, a_count, b, b_count, less, take);
    return a_count + b_count;
  } else {
    Scratch<int, On> scratch(on, a_count + b_count);
    int *order = scratch.at;
    parallel::merge(on, a, a_count, b, b_count, less, __WS_LAMBDA(int index, int position) { order[position] = index; });
    auto is_kept = __WS_LAMBDA(int position)->bool {
      int index = order[position];
      if (index < a_count) return Kept & (parallel::is_matched(a, index, b, b_count, less) ? MATCHED_FIRST : ONLY_FIRST);
      return (Kept & ONLY_SECOND) && !parallel::is_matched(b, index - a_count, a, a_count, less);
    };
    return parallel::select(on, a_count + b_count, is_kept, __WS_LAMBDA(int from, int to) { take(order[from], to); });
  }
}

template <class A, class B, class Out> struct TakeEither {
  A a;
  int a_count;
  B b;
  Out out;
  __WS_BOTH void operator()(int index, int position) const {
    if (index < a_count) parallel::element(out, position) = parallel::element(a, index);
    else parallel::element(out, position) = parallel::element(b, index - a_count);
  }
};

template <int Kept> struct Combine {
  __WS_RUN(class A, class B, class Out, class Less = thrust::less<>) Out run(On on, A a, A a_last, B b, B b_last, Out out, Less less = Less()) {
    int a_count = length(a, a_last);
    TakeEither<A, B, Out> take{a, a_count, b, out};
    return parallel::advanced(out, parallel::combine<Kept>(on, a, a_count, b, length(b, b_last), less, take));
  }
};
template <int Kept> struct CombineByKey {
  __WS_RUN(class A, class B, class X, class Y, class KeysOut, class Out, class Less = thrust::less<>)
  thrust::pair<KeysOut, Out> run(On on, A a, A a_last, B b, B b_last, X x, Y y, KeysOut keys_out, Out out, Less less = Less()) {
    int a_count = length(a, a_last);
    TakeEither<A, B, KeysOut> take_key{a, a_count, b, keys_out};
    TakeEither<X, Y, Out> take_value{x, a_count, y, out};
    auto take = __WS_LAMBDA(int index, int position) { take_key(index, position), take_value(index, position); };
    int count = parallel::combine<Kept>(on, a, a_count, b, length(b, b_last), less, take);
    return {parallel::advanced(keys_out, count), parallel::advanced(out, count)};
  }
};
struct SetIntersectionByKey {
  __WS_RUN(class A, class B, class X, class... Rest) auto run(On on, A a, A a_last, B b, B b_last, X x, Rest... rest) {
    return CombineByKey<MATCHED_FIRST>::run(on, a, a_last, b, b_last, x, x, rest...);
  }
};

typedef Search<LOWER> LowerBound;
typedef Search<UPPER> UpperBound;
typedef Search<PRESENCE> BinarySearch;
typedef Combine<ALL_OF_BOTH> Merge;
typedef CombineByKey<ALL_OF_BOTH> MergeByKey;
typedef Combine<MATCHED_FIRST> SetIntersection;
typedef Combine<ONLY_FIRST> SetDifference;
typedef CombineByKey<ONLY_FIRST> SetDifferenceByKey;
typedef Combine<ONLY_FIRST | ONLY_SECOND> SetSymmetricDifference;
typedef CombineByKey<ONLY_FIRST | ONLY_SECOND> SetSymmetricDifferenceByKey;
typedef Combine<ONLY_FIRST | MATCHED_FIRST | ONLY_SECOND> SetUnion;
typedef CombineByKey<ONLY_FIRST | MATCHED_FIRST | ONLY_SECOND> SetUnionByKey;
}

namespace thrust {
__WS_ALGORITHM(sort, Sort)
__WS_ALGORITHM(stable_sort, Sort)
__WS_ALGORITHM(sort_by_key, SortByKey)
__WS_ALGORITHM(stable_sort_by_key, SortByKey)
__WS_ALGORITHM(lower_bound, LowerBound)
__WS_ALGORITHM(upper_bound, UpperBound)
__WS_ALGORITHM(binary_search, BinarySearch)
__WS_ALGORITHM(equal_range, EqualRange)
__WS_ALGORITHM(merge, Merge)
__WS_ALGORITHM(merge_by_key, MergeByKey)
__WS_ALGORITHM(set_intersection, SetIntersection)
__WS_ALGORITHM(set_intersection_by_key, SetIntersectionByKey)
__WS_ALGORITHM(set_difference, SetDifference)
__WS_ALGORITHM(set_difference_by_key, SetDifferenceByKey)
__WS_ALGORITHM(set_symmetric_difference, SetSymmetricDifference)
__WS_ALGORITHM(set_symmetric_difference_by_key, SetSymmetricDifferenceByKey)
__WS_ALGORITHM(set_union, SetUnion)
__WS_ALGORITHM(set_union_by_key, SetUnionByKey)
}
