// The algorithms that treat each element by itself.
#pragma once
#include <bits/thrust/policies.h>

namespace __ws::parallel {
struct Itself {
  template <class T> __WS_BOTH T operator()(const T &value) const { return value; }
};
template <class T> struct Equals {
  T wanted;
  template <class U> __WS_BOTH bool operator()(const U &value) const { return value == wanted; }
};

template <class On, class In, class Out> __WS_BOTH void copy_within(On on, In in, int count, Out out) {
  if constexpr (__is_same(On, Serial) && moves_as_bytes<In, Out> && std::is_arithmetic_v<ValueOf<In>>) {
    auto from = parallel::address_in(in);
    auto to = parallel::address_in(out);
    for (int i = 0; i < count; i++) to[i] = from[i];
  } else {
    parallel::each(on, count, __WS_LAMBDA(int i) { parallel::element(out, i) = parallel::element(in, i); });
  }
}

// A side that is not a plain array of the right type goes through one.
template <class In, class Out> void copy_between(Gpu on, In in, int count, Out out) {
  typedef ValueOf<In> T;
  constexpr bool from_device = system_of<In> & DEVICE, to_device = system_of<Out> != HOST;
  if constexpr (moves_as_bytes<In, Out> && (from_device != to_device || __is_trivially_copyable(T))) {
    cudaMemcpyKind kind = !from_device ? cudaMemcpyHostToDevice : to_device ? cudaMemcpyDeviceToDevice : cudaMemcpyDeviceToHost;
    move_bytes(on, parallel::address_in(out), parallel::address_in(in), count * sizeof(T), kind);
  } else if constexpr (to_device && system_of<In> != HOST) {
    parallel::copy_within(on, in, count, out);
  } else if constexpr (!is_contiguous<In> && from_device) {
    Saved<In, Gpu> saved(on, in, count);
    parallel::copy_between(on, thrust::device_ptr<T>(saved.at), count, out);
  } else if constexpr (!is_contiguous<In>) {
    Scratch<T, Serial> saved(Serial(), count);
    for (int i = 0; i < count; i++, ++in) parallel::put(saved.at + i, *in);
    parallel::copy_between(on, saved.at, count, out);
  } else {
    std::conditional_t<from_device, Serial, Gpu> target{};
    Scratch<T, decltype(target)> arrived(target, count);
    move_bytes(on, arrived.at, parallel::address_in(in), count * sizeof(T), from_device ? cudaMemcpyDeviceToHost : cudaMemcpyHostToDevice);
    parallel::copy_within(target, arrived.at, count, out);
  }
}

struct CopyN {
  __WS_RUN(class In, class Out) Out run(On on, In in, long wanted, Out out) {
    int count = as_length<In>(wanted);
    if constexpr (__is_same(On, Implied)) parallel::copy_between(on, in, count, out);
    else parallel::copy_within(on, in, count, out);
    return parallel::advanced(out, count);
  }
};
struct Copy {
  __WS_RUN(class In, class Out) Out run(On on, In first, In last, Out out) {
    if constexpr (__is_same(On, Serial) && !(is_random_access<In> && is_random_access<Out>)) {
      for (; first != last; ++first, ++out) *out = *first;
      return out;
    } else {
      return CopyN::run(on, first, parallel::length(first, last), out);
    }
  }
};

struct ForEachN {
  __WS_RUN(class I, class F) I run(On on, I first, long wanted, F f) {
    int count = as_length<I>(wanted);
    parallel::each(on, count, __WS_LAMBDA(int i) { f(parallel::element(first, i)); });
    return parallel::advanced(first, count);
  }
};
struct ForEach {
  __WS_RUN(class I, class F) I run(On on, I first, I last, F f) { return ForEachN::run(on, first, length(first, last), f); }
};

struct GenerateN {
  __WS_RUN(class I, class F) I run(On on, I first, long wanted, F f) {
    int count = as_length<I>(wanted);
    parallel::each(on, count, __WS_LAMBDA(int i) { parallel::element(first, i) = f(); });
    return parallel::advanced(first, count);
  }
};
struct Generate {
  __WS_RUN(class I, class F) void run(On on, I first, I last, F f) { GenerateN::run(on, first, length(first, last), f); }
};
struct FillN {
  __WS_RUN(class I, class T) I run(On on, I first, long wanted, T value) {
    int count = as_length<I>(wanted);
    parallel::each(on, count, __WS_LAMBDA(int i) { parallel::element(first, i) = value; });
    return parallel::advanced(first, count);
  }
};
struct Fill {
  __WS_RUN(class I, class T) void run(On on, I first, I last, T value) { FillN::run(on, first, length(first, last), value); }
};
struct UninitializedFillN {
  __WS_RUN(class I, class T) I run(On on, I first, long wanted, T value) {
    int count = as_length<I>(wanted);
    parallel::each(on, count, __WS_LAMBDA(int i) { parallel::put(&parallel::element(first, i), value); });
    return parallel::advanced(first, count);
  }
};
struct UninitializedFill {
  __WS_RUN(class I, class T) void run(On on, I first, I last, T value) {
    UninitializedFillN::run(on, first, length(first, last), value);
  }
};

struct Tabulate {
  __WS_RUN(class I, class F) void run(On on, I first, I last, F f) {
    parallel::each(on, length(first, last), __WS_LAMBDA(int i) { parallel::element(first, i) = f((ptrdiff_t)i); });
  }
};
struct Sequence {
  __WS_RUN(class I, class T = ValueOf<I>) void run(On on, I first, I last, T start = T(), Given<T> step = T(1)) {
    parallel::each(on, length(first, last), __WS_LAMBDA(int i) {
      if constexpr (std::is_arithmetic_v<T>) parallel::element(first, i) = T(start + step * T(i));
      else parallel::element(first, i) = start + step * (size_t)i;
    });
  }
};

struct Transform {
  __WS_RUN(class In, class Out, class F) Out run(On on, In first, In last, Out out, F f) {
    int count = length(first, last);
    parallel::each(on, count, __WS_LAMBDA(int i) { parallel::element(out, i) = f(parallel::element(first, i)); });
    return parallel::advanced(out, count);
  }
  __WS_RUN(class A, class B, class Out, class F) Out run(On on, A a, A last, B b, Out out, F f) {
    int count = length(a, last);
    parallel::each(on, count, __WS_LAMBDA(int i) { parallel::element(out, i) = f(parallel::element(a, i), parallel::element(b, i)); });
    return parallel::advanced(out, count);
  }
};
struct TransformIf {
  __WS_RUN(class In, class Out, class F, class Test) Out run(On on, In first, In last, Out out, F f, Test test) {
    return run(on, first, last, first, out, f, test);
  }
  __WS_RUN(class In, class Stencil, class Out, class F, class Test)
  Out run(On on, In first, In last, Stencil stencil, Out out, F f, Test test) {
    int count = length(first, last);
    parallel::each(on, count, __WS_LAMBDA(int i) {
      if (test(parallel::element(stencil, i))) parallel::element(out, i) = f(parallel::element(first, i));
    });
    return parallel::advanced(out, count);
  }
  __WS_RUN(class A, class B, class Stencil, class Out, class F, class Test)
  Out run(On on, A a, A last, B b, Stencil stencil, Out out, F f, Test test) {
    int count = length(a, last);
    parallel::each(on, count, __WS_LAMBDA(int i) {
      if (test(parallel::element(stencil, i))) parallel::element(out, i) = f(parallel::element(a, i), parallel::element(b, i));
    });
    return parallel::advanced(out, count);
  }
};

struct AdjacentDifference {
  __WS_RUN(class In, class Out, class F = thrust::minus<ValueOf<In>>) Out run(On on, In first, In last, Out out, F f = F()) {
    int count = length(first, last);
    Saved<In, On> saved(on, first, count);
    const ValueOf<In> *in = saved.at;
    parallel::each(on, count, __WS_LAMBDA(int i) {
      if (i == 0) parallel::element(out, 0) = in[0];
      else parallel::element(out, i) = f(in[i], in[i - 1]);
    });
    return parallel::advanced(out, count);
  }
};

struct ReplaceIf {
  __WS_RUN(class I, class Test, class T) void run(On on, I first, I last, Test test, T value) { run(on, first, last, first, test, value); }
  __WS_RUN(class I, class Stencil, class Test, class T) void run(On on, I first, I last, Stencil stencil, Test test, T value) {
    parallel::each(on, length(first, last), __WS_LAMBDA(int i) {
      if (test(parallel::element(stencil, i))) parallel::element(first, i) = value;
    });
  }
};
struct Replace {
  __WS_RUN(class I, class T) void run(On on, I first, I last, T old, T value) { ReplaceIf::run(on, first, last, Equals<T>{old}, value); }
};
struct ReplaceCopyIf {
  __WS_RUN(class In, class Out, class Test, class T) Out run(On on, In first, In last, Out out, Test test, T value) {
    return run(on, first, last, first, out, test, value);
  }
  __WS_RUN(class In, class Stencil, class Out, class Test, class T)
  Out run(On on, In first, In last, Stencil stencil, Out out, Test test, T value) {
    int count = length(first, last);
    parallel::each(on, count, __WS_LAMBDA(int i) {
      if (test(parallel::element(stencil, i))) parallel::element(out, i) = value;
      else parallel::element(out, i) = parallel::element(first, i);
    });
    return parallel::advanced(out, count);
  }
};
struct ReplaceCopy {
  __WS_RUN(class In, class Out, class T) Out run(On on, In first, In last, Out out, T old, T value) {
    return ReplaceCopyIf::run(on, first, last, out, Equals<T>{old}, value);
  }
};

struct Gather {
  __WS_RUN(class Map, class In, class Out) Out run(On on, Map map, Map last, In in, Out out) {
    int count = length(map, last);
    parallel::copy_within(on, thrust::make_permutation_iterator(in, map), count, out);
    return parallel::advanced(out, count);
  }
};
struct GatherIf {
  __WS_RUN(class Map, class Stencil, class In, class Out, class Test = Itself)
  Out run(On on, Map map, Map last, Stencil stencil, In in, Out out, Test test = Test()) {
    auto from = thrust::make_permutation_iterator(in, map);
    return TransformIf::run(on, from, from + length(map, last), stencil, out, Itself(), test);
  }
};
struct Scatter {
  __WS_RUN(class In, class Map, class Out) void run(On on, In first, In last, Map map, Out out) {
    parallel::copy_within(on, first, length(first, last), thrust::make_permutation_iterator(out, map));
  }
};
struct ScatterIf {
  __WS_RUN(class In, class Map, class Stencil, class Out, class Test = Itself)
  void run(On on, In first, In last, Map map, Stencil stencil, Out out, Test test = Test()) {
    TransformIf::run(on, first, last, stencil, thrust::make_permutation_iterator(out, map), Itself(), test);
  }
};

template <class A, class B> __WS_BOTH void swap_elements(const A &a, int i, const B &b, int j) {
  ValueOf<A> held = parallel::element(a, i);
  parallel::element(a, i) = parallel::element(b, j);
  parallel::element(b, j) = held;
}
struct SwapRanges {
  __WS_RUN(class A, class B) B run(On on, A a, A last, B b) {
    int count = length(a, last);
    parallel::each(on, count, __WS_LAMBDA(int i) { parallel::swap_elements(a, i, b, i); });
    return parallel::advanced(b, count);
  }
};
struct Reverse {
  __WS_RUN(class I) void run(On on, I first, I last) {
    SwapRanges::run(on, first, first + length(first, last) / 2, thrust::make_reverse_iterator(last));
  }
};
struct ReverseCopy {
  __WS_RUN(class In, class Out) Out run(On on, In first, In last, Out out) {
    return CopyN::run(on, thrust::make_reverse_iterator(last), length(first, last), out);
  }
};
}

namespace thrust {
__WS_ALGORITHM(copy, Copy)
__WS_ALGORITHM(copy_n, CopyN)
__WS_ALGORITHM(uninitialized_copy, Copy)
__WS_ALGORITHM(uninitialized_copy_n, CopyN)
__WS_ALGORITHM(for_each, ForEach)
__WS_ALGORITHM(for_each_n, ForEachN)
__WS_ALGORITHM(generate, Generate)
__WS_ALGORITHM(generate_n, GenerateN)
__WS_ALGORITHM(fill, Fill)
__WS_ALGORITHM(fill_n, FillN)
__WS_ALGORITHM(uninitialized_fill, UninitializedFill)
__WS_ALGORITHM(uninitialized_fill_n, UninitializedFillN)
__WS_ALGORITHM(tabulate, Tabulate)
__WS_ALGORITHM(sequence, Sequence)
__WS_ALGORITHM(transform, Transform)
__WS_ALGORITHM(transform_if, TransformIf)
__WS_ALGORITHM(adjacent_difference, AdjacentDifference)
__WS_ALGORITHM(replace, Replace)
__WS_ALGORITHM(replace_if, ReplaceIf)
__WS_ALGORITHM(replace_copy, ReplaceCopy)
__WS_ALGORITHM(replace_copy_if, ReplaceCopyIf)
__WS_ALGORITHM(gather, Gather)
__WS_ALGORITHM(gather_if, GatherIf)
__WS_ALGORITHM(scatter, Scatter)
__WS_ALGORITHM(scatter_if, ScatterIf)
__WS_ALGORITHM(swap_ranges, SwapRanges)
__WS_ALGORITHM(reverse, Reverse)
__WS_ALGORITHM(reverse_copy, ReverseCopy)
}
