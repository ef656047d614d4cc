// The algorithms that sum a range up, search it from its start, or scan it.
#pragma once
#include <bits/thrust/parallel/folds.h>
#include <bits/thrust/transforms.h>

namespace __ws::parallel {
// On the GPU, partial results have the type that the operation gives.
template <class On, class T, class Read, class Op> __WS_BOTH T reduced(On on, int count, T start, Read read, Op op) {
  if constexpr (__is_same(On, Serial)) return parallel::folded(on, count, start, read, op);
  else return parallel::folded<ResultOf<Op, T &, decltype(read(0))>>(on, count, start, read, op);
}

struct Reduce {
  __WS_RUN(class I, class T = ValueOf<I>, class Op = thrust::plus<T>) T run(On on, I first, I last, T start = T(), Op op = Op()) {
    return parallel::reduced(on, length(first, last), start, Reader<I>{first}, op);
  }
};
struct TransformReduce {
  __WS_RUN(class I, class F, class T, class Op) T run(On on, I first, I last, F f, T start, Op op) {
    return parallel::reduced(on, length(first, last), start, __WS_LAMBDA(int i) { return f(parallel::element(first, i)); }, op);
  }
};
struct InnerProduct {
  __WS_RUN(class A, class B, class T, class Op = thrust::plus<T>, class F = thrust::multiplies<T>)
  T run(On on, A a, A last, B b, T start, Op op = Op(), F f = F()) {
    auto product = __WS_LAMBDA(int i)->T { return f(parallel::element(a, i), parallel::element(b, i)); };
    return parallel::reduced(on, length(a, last), start, product, op);
  }
};

template <class On, class Test> __WS_BOTH ptrdiff_t count_passing(On on, int count, Test test) {
  return parallel::folded(on, count, 0, __WS_LAMBDA(int i) { return test(i) ? 1 : 0; }, Add());
}
template <class I, class Test> struct Passes {
  I from;
  Test test;
  __WS_BOTH bool operator()(int i) { return (bool)test(parallel::element(from, i)); }
};
struct CountIf {
  __WS_RUN(class I, class Test) ptrdiff_t run(On on, I first, I last, Test test) {
    return parallel::count_passing(on, length(first, last), Passes<I, Test>{first, test});
  }
};
struct Count {
  __WS_RUN(class I, class T) ptrdiff_t run(On on, I first, I last, T value) { return CountIf::run(on, first, last, Equals<T>{value}); }
};
struct UniqueCount {
  __WS_RUN(class I, class Same = thrust::equal_to<>) ptrdiff_t run(On on, I first, I last, Same same = Same()) {
    return parallel::count_passing(on, length(first, last), StartsRun<I, Same>{first, same});
  }
};

// The first of the least or of the greatest elements.
template <bool Greatest> struct ExtremeElement {
  __WS_RUN(class I, class Less = thrust::less<>) I run(On on, I first, I last, Less less = Less()) {
    auto better = __WS_LAMBDA(int i, int j) {
      return less(parallel::element(first, Greatest ? i : j), parallel::element(first, Greatest ? j : i)) ? j : i;
    };
    int others = max(length(first, last) - 1, 0);
    return parallel::advanced(first, parallel::folded(on, others, 0, __WS_LAMBDA(int i) { return i + 1; }, better));
  }
};
struct MinmaxElement {
  __WS_RUN(class I, class Less = thrust::less<>) thrust::pair<I, I> run(On on, I first, I last, Less less = Less()) {
    return {ExtremeElement<false>::run(on, first, last, less), ExtremeElement<true>::run(on, first, last, less)};
  }
};

struct FindIf {
  __WS_RUN(class I, class Test) I run(On on, I first, I last, Test test) {
    return parallel::advanced(first, parallel::first_index(on, length(first, last), Passes<I, Test>{first, test}));
  }
};
struct FindIfNot {
  __WS_RUN(class I, class Test) I run(On on, I first, I last, Test test) { return FindIf::run(on, first, last, thrust::not_fn(test)); }
};
struct Find {
  __WS_RUN(class I, class T) I run(On on, I first, I last, T value) { return FindIf::run(on, first, last, Equals<T>{value}); }
};
struct AnyOf {
  __WS_RUN(class I, class Test) bool run(On on, I first, I last, Test test) { return FindIf::run(on, first, last, test) != last; }
};
struct NoneOf {
  __WS_RUN(class I, class Test) bool run(On on, I first, I last, Test test) { return FindIf::run(on, first, last, test) == last; }
};
struct AllOf {
  __WS_RUN(class I, class Test) bool run(On on, I first, I last, Test test) { return FindIfNot::run(on, first, last, test) == last; }
};
struct IsPartitioned {
  __WS_RUN(class I, class Test) bool run(On on, I first, I last, Test test) {
    return NoneOf::run(on, FindIfNot::run(on, first, last, test), last, test);
  }
};
struct Mismatch {
  __WS_RUN(class A, class B, class Same = thrust::equal_to<>) thrust::pair<A, B> run(On on, A a, A last, B b, Same same = Same()) {
    int index = parallel::first_index(on, length(a, last), __WS_LAMBDA(int i) {
      return !same(parallel::element(a, i), parallel::element(b, i));
    });
    return {parallel::advanced(a, index), parallel::advanced(b, index)};
  }
};
struct Equal {
  __WS_RUN(class A, class B, class Same = thrust::equal_to<>) bool run(On on, A a, A last, B b, Same same = Same()) {
    return Mismatch::run(on, a, last, b, same).first == last;
  }
};
struct IsSortedUntil {
  __WS_RUN(class I, class Less = thrust::less<>) I run(On on, I first, I last, Less less = Less()) {
    return parallel::advanced(first, parallel::first_index(on, length(first, last), __WS_LAMBDA(int i) {
      return i > 0 && less(parallel::element(first, i), parallel::element(first, i - 1));
    }));
  }
};
struct IsSorted {
  __WS_RUN(class I, class Less = thrust::less<>) bool run(On on, I first, I last, Less less = Less()) {
    return IsSortedUntil::run(on, first, last, less) == last;
  }
};

template <bool Inclusive, class T, class On, class In, class Out, class Start, class Op>
__WS_BOTH Out scanned(On on, In first, In last, Out out, Start start, Op op) {
  int count = length(first, last);
  parallel::scan<Inclusive, T>(on, count, start, Reader<In>{first}, op, Writer<Out>{out});
  return parallel::advanced(out, count);
}
struct InclusiveScan {
  __WS_RUN(class In, class Out, class Op = thrust::plus<>) Out run(On on, In first, In last, Out out, Op op = Op()) {
    return parallel::scanned<true, ValueOf<In>>(on, first, last, out, NoStart(), op);
  }
  __WS_RUN(class In, class Out, class T, class Op) Out run(On on, In first, In last, Out out, T start, Op op) {
    return parallel::scanned<true, ResultOf<Op, T &, ValueOf<In> &>>(on, first, last, out, start, op);
  }
};
struct ExclusiveScan {
  __WS_RUN(class In, class Out, class T = ValueOf<In>, class Op = thrust::plus<>)
  Out run(On on, In first, In last, Out out, T start = T(), Op op = Op()) {
    return parallel::scanned<false, T>(on, first, last, out, start, op);
  }
};
template <class Scan> struct TransformScan {
  __WS_RUN(class In, class Out, class F, class... Rest) Out run(On on, In first, In last, Out out, F f, Rest... rest) {
    return Scan::run(on, thrust::make_transform_iterator(first, f), thrust::make_transform_iterator(last, f), out, rest...);
  }
};

struct InclusiveScanByKey {
  __WS_RUN(class Keys, class In, class Out, class Same = thrust::equal_to<>, class Op = thrust::plus<>)
  Out run(On on, Keys keys, Keys last, In in, Out out, Same same = Same(), Op op = Op()) {
    int count = length(keys, last);
    Ranks<On> runs(on, count, StartsRun<Keys, Same>{keys, same});
    parallel::scan_runs<ValueOf<In>>(on, count, runs.at, Reader<In>{in}, op, Writer<Out>{out});
    return parallel::advanced(out, count);
  }
};
struct ExclusiveScanByKey {
  __WS_RUN(class Keys, class In, class Out, class T = ValueOf<In>, class Same = thrust::equal_to<>, class Op = thrust::plus<>)
  Out run(On on, Keys keys, Keys last, In in, Out out, T start = T(), Same same = Same(), Op op = Op()) {
    int count = length(keys, last);
    parallel::exclusive_scan_runs(on, count, keys, in, out, start, same, op);
    return parallel::advanced(out, count);
  }
};
struct ReduceByKey {
  __WS_RUN(class Keys, class In, class KeysOut, class Out, class Same = thrust::equal_to<>, class Op = thrust::plus<>)
  thrust::pair<KeysOut, Out> run(On on, Keys keys, Keys last, In in, KeysOut keys_out, Out out, Same same = Same(), Op op = Op()) {
    int count = length(keys, last);
    Ranks<On> runs(on, count, StartsRun<Keys, Same>{keys, same});
    Saved<In, On> values(on, in, count);
    parallel::fold_runs<ValueOf<In>>(on, count, runs.at, keys, Reader<ValueOf<In> *>{values.at}, keys_out, out, op);
    int written = parallel::fetch(on, runs.at + count);
    return {parallel::advanced(keys_out, written), parallel::advanced(out, written)};
  }
};
}

namespace thrust {
__WS_ALGORITHM(reduce, Reduce)
__WS_ALGORITHM(transform_reduce, TransformReduce)
__WS_ALGORITHM(inner_product, InnerProduct)
__WS_ALGORITHM(count, Count)
__WS_ALGORITHM(count_if, CountIf)
__WS_ALGORITHM(unique_count, UniqueCount)
__WS_ALGORITHM(min_element, ExtremeElement<false>)
__WS_ALGORITHM(max_element, ExtremeElement<true>)
__WS_ALGORITHM(minmax_element, MinmaxElement)
__WS_ALGORITHM(find, Find)
__WS_ALGORITHM(find_if, FindIf)
__WS_ALGORITHM(find_if_not, FindIfNot)
__WS_ALGORITHM(partition_point, FindIfNot)
__WS_ALGORITHM(any_of, AnyOf)
__WS_ALGORITHM(none_of, NoneOf)
__WS_ALGORITHM(all_of, AllOf)
__WS_ALGORITHM(is_partitioned, IsPartitioned)
__WS_ALGORITHM(mismatch, Mismatch)
__WS_ALGORITHM(equal, Equal)
__WS_ALGORITHM(is_sorted, IsSorted)
__WS_ALGORITHM(is_sorted_until, IsSortedUntil)
__WS_ALGORITHM(inclusive_scan, InclusiveScan)
__WS_ALGORITHM(exclusive_scan, ExclusiveScan)
__WS_ALGORITHM(transform_inclusive_scan, TransformScan<__ws::parallel::InclusiveScan>)
__WS_ALGORITHM(transform_exclusive_scan, TransformScan<__ws::parallel::ExclusiveScan>)
__WS_ALGORITHM(inclusive_scan_by_key, InclusiveScanByKey)
__WS_ALGORITHM(exclusive_scan_by_key, ExclusiveScanByKey)
__WS_ALGORITHM(reduce_by_key, ReduceByKey)
}
