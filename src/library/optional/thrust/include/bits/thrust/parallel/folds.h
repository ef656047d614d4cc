// Reductions and scans. `read(i)` gives the input's element, and the order of the operands is always kept.
#pragma once
#include <bits/thrust/parallel/places.h>

namespace __ws::parallel {
struct Add {
  template <class A, class B> __WS_BOTH auto operator()(const A &a, const B &b) const { return a + b; }
};

// Each thread folds `size` neighbours into one of `totals`.
template <class T, class Read, class Op> void fold_pieces(Gpu on, int count, int size, Read read, Op op, T *totals) {
  parallel::each(on, pieces(count, size), __WS_LAMBDA(int piece) {
    int start = piece * size, end = min(count, start + size);
    T total = static_cast<T>(read(start));
    for (int i = start + 1; i < end; i++) total = op(total, read(i));
    parallel::put(totals + piece, total);
  });
}

// Calls `done(total)` where the algorithm runs. The tree is narrow, so that sums of floats are as accurate as a GPU's.
template <class T, class Read, class Op, class Done> void fold(Gpu on, int count, T first, Read read, Op op, Done done) {
  constexpr int FAN = 16;
  int left = pieces(count, FAN);
  Scratch<T, Gpu> levels(on, left + left / 8 + 8);
  T *level = levels.at;
  parallel::fold_pieces(on, count, FAN, read, op, level);
  for (; left > FAN; level += left, left = pieces(left, FAN))
    parallel::fold_pieces(on, left, FAN, Reader<T *>{level}, op, level + left);
  parallel::each(on, 1, __WS_LAMBDA(int) {
    for (int i = 0; i < left; i++) first = op(first, level[i]);
    done(first);
  });
}

template <class T, class Read, class Op> __WS_BOTH T folded(Serial, int count, T total, Read read, Op op) {
  for (int i = 0; i < count; i++) total = op(total, read(i));
  return total;
}
template <class T, class Read, class Op> T folded(Gpu on, int count, T first, Read read, Op op) {
  if (count == 0) return first;
  Scratch<T, Gpu> result(on, 1);
  T *place = result.at;
  parallel::fold(on, count, first, read, op, __WS_LAMBDA(const T &total) { parallel::put(place, total); });
  return parallel::fetch(on, place);
}

// The first index that passes the test, or else `count`.
template <class Test> __WS_BOTH int first_index(Serial, int count, Test test) {
  int i = 0;
  while (i < count && !test(i)) i++;
  return i;
}
template <class Test> int first_index(Gpu on, int count, Test test) {
  return parallel::folded(on, count, count, __WS_LAMBDA(int i) { return test(i) ? i : count; },
                          __WS_LAMBDA(int a, int b) { return min(a, b); });
}

// Stands for the initial value of a scan that has none.
struct NoStart {};

template <bool Inclusive, class T, class Read, class Op, class Write>
__WS_BOTH void scan_from(T total, int start, int end, Read &read, Op &op, Write &write) {
  for (int i = start; i < end; i++) {
    T next = op(total, read(i));
    if constexpr (Inclusive) write(i, next);
    else write(i, total);
    total = next;
  }
}

template <bool Inclusive, class T, class Start, class Read, class Op, class Write>
__WS_BOTH void scan(Serial, int count, Start start, Read read, Op op, Write write) {
  if constexpr (!__is_same(Start, NoStart)) {
    parallel::scan_from<Inclusive, T>(start, 0, count, read, op, write);
  } else if (count > 0) {
    T first = static_cast<T>(read(0));
    write(0, first);
    parallel::scan_from<true, T>(first, 1, count, read, op, write);
  }
}

// A thread reads each of its elements before it writes it, so the output may be the input.
template <bool Inclusive, class T, class Start, class Read, class Op, class Write>
void scan(Gpu on, int count, Start start, Read read, Op op, Write write) {
  if (count == 0) return;
  int size = 16;
  while (size < count / size / 16) size *= 2;
  int total_count = pieces(count, size);
  Scratch<T, Gpu> scratch(on, total_count);
  T *totals = scratch.at;
  parallel::fold_pieces(on, (total_count - 1) * size, size, read, op, totals);
  parallel::each(on, total_count > 1, __WS_LAMBDA(int) {
    parallel::scan<true, T>(Serial(), total_count - 1, start, Reader<T *>{totals}, op, Writer<T *>{totals});
  });
  parallel::each(on, total_count, __WS_LAMBDA(int piece) {
    int from = piece * size, end = min(count, from + size);
    if (piece == 0) parallel::scan<Inclusive, T>(Serial(), end, start, read, op, write);
    else parallel::scan_from<Inclusive, T>(totals[piece - 1], from, end, read, op, write);
  });
}

// `at[i]` is how many indices before `i` pass a test, for each `i` up to and including the count.
template <class On> struct Ranks : Scratch<int, On> {
  template <class Test> __WS_BOTH Ranks(On on, int count, Test test) : Scratch<int, On>(on, count + 1) {
    int *ranks = this->at;
    parallel::each(on, count + 1, __WS_LAMBDA(int i) { ranks[i] = i > 0 && test(i - 1) ? 1 : 0; });
    parallel::scan<true, int>(on, count + 1, NoStart(), Reader<int *>{ranks}, Add(), Writer<int *>{ranks});
  }
};
__WS_BOTH inline bool passed(const int *ranks, int i) { return ranks[i + 1] != ranks[i]; }

// Calls `take(index, position)` for the indices that pass the test, and counts them.
template <class Test, class Take> __WS_BOTH int select(Serial, int count, Test test, Take take) {
  int taken = 0;
  for (int i = 0; i < count; i++)
    if (test(i)) take(i, taken++);
  return taken;
}
template <class Test, class Take> int select(Gpu on, int count, Test test, Take take) {
  Ranks<Gpu> scratch(on, count, test);
  const int *ranks = scratch.at;
  parallel::each(on, count, __WS_LAMBDA(int i) {
    if (passed(ranks, i)) take(i, ranks[i]);
  });
  return parallel::fetch(on, ranks + count);
}

// Whether an index starts a run of equal keys.
template <class Keys, class Same> struct StartsRun {
  Keys keys;
  Same same;
  __WS_BOTH bool operator()(int i) { return i == 0 || !same(parallel::element(keys, i - 1), parallel::element(keys, i)); }
};

template <class T> struct InRun {
  T value;
  int starts;
};

// An inclusive scan that starts again at each index that passed in `runs`.
template <class T, class On, class Read, class Op, class Write>
__WS_BOTH void scan_runs(On on, int count, const int *runs, Read read, Op op, Write write) {
  parallel::scan<true, InRun<T>>(
      on, count, NoStart(), __WS_LAMBDA(int i) { return InRun<T>{static_cast<T>(read(i)), passed(runs, i)}; },
      __WS_LAMBDA(const InRun<T> &a, const InRun<T> &b) {
        return b.starts ? b : InRun<T>{static_cast<T>(op(a.value, b.value)), a.starts};
      },
      __WS_LAMBDA(int i, const InRun<T> &total) { write(i, total.value); });
}

template <class On, class Keys, class In, class Out, class T, class Same, class Op>
__WS_BOTH void exclusive_scan_runs(On on, int count, Keys keys, In in, Out out, T start, Same same, Op op) {
  Ranks<On> ranks(on, count, StartsRun<Keys, Same>{keys, same});
  Saved<In, On> saved(on, in, count);
  const int *runs = ranks.at;
  const ValueOf<In> *values = saved.at;
  parallel::scan_runs<T>(
      on, count, runs, __WS_LAMBDA(int i) { return passed(runs, i) ? start : static_cast<T>(values[i - 1]); }, op,
      Writer<Out>{out});
}

// Writes each run's first key and its total.
template <class T, class On, class Keys, class Read, class KeysOut, class Out, class Op>
__WS_BOTH void fold_runs(On on, int count, const int *runs, Keys keys, Read read, KeysOut keys_out, Out out, Op op) {
  parallel::scan_runs<T>(on, count, runs, read, op, __WS_LAMBDA(int i, const T &total) {
    if (i == count - 1 || passed(runs, i + 1)) parallel::element(out, runs[i + 1] - 1) = total;
  });
  // From a copy, since programs often write the keys over themselves.
  Saved<Keys, On> saved(on, keys, count);
  const ValueOf<Keys> *from = saved.at;
  parallel::each(on, count, __WS_LAMBDA(int i) {
    if (passed(runs, i)) parallel::element(keys_out, runs[i]) = from[i];
  });
}
}
