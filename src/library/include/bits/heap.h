#pragma once
// These make the same moves as libstdc++'s, so that equal elements come out in the same order.
#include <bits/algorithm_base.h>

namespace __ws {
// The default order. Comparing in place saves a call for each comparison.
template <class Order> inline constexpr bool is_natural = __is_same(Order, Less);

template <class I, class T, class Order> void sift_up(I heap, long hole, long top, T &value, Order &less) {
  for (long parent = (hole - 1) / 2; hole > top && less(heap[parent], value); parent = (hole - 1) / 2) {
    heap[hole] = static_cast<T &&>(heap[parent]);
    hole = parent;
  }
  heap[hole] = static_cast<T &&>(value);
}

// The hole sinks all the way along the larger children, and then the value rises from there.
template <class I, class T, class Order> void refill(I heap, long top, long size, T value, Order &less) {
  long hole = top;
  for (long child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
    if (child + 1 < size && !less(heap[child + 1], heap[child])) child++;
    heap[hole] = static_cast<T &&>(heap[child]);
    hole = child;
  }
  __ws::sift_up(heap, hole, top, value, less);
}

// Exchanges the top of the heap with an element outside it.
template <class I, class Order> void replace_top(I heap, long size, I outside, Order &less) {
  ValueOf<I> value = std::move(*outside);
  *outside = std::move(*heap);
  __ws::refill(heap, 0, size, std::move(value), less);
}
}

namespace std {
template <class I, class Order = __ws::Less> void push_heap(I first, I last, Order less = Order()) {
  __ws::ValueOf<I> value = std::move(*(last - 1));
  __ws::sift_up(__ws::raw(first), last - first - 1, 0, value, less);
}
template <class I, class Order = __ws::Less> void pop_heap(I first, I last, Order less = Order()) {
  if (last - first > 1) __ws::replace_top(__ws::raw(first), last - first - 1, __ws::raw(last - 1), less);
}
template <class I, class Order = __ws::Less> void make_heap(I first, I last, Order less = Order()) {
  auto heap = __ws::raw(first);
  for (long size = last - first, parent = size / 2 - 1; parent >= 0; parent--)
    __ws::refill(heap, parent, size, __ws::ValueOf<I>(std::move(heap[parent])), less);
}
template <class I, class Order = __ws::Less> void sort_heap(I first, I last, Order less = Order()) {
  auto heap = __ws::raw(first);
  for (long size = last - first - 1; size > 0; size--) __ws::replace_top(heap, size, heap + size, less);
}
template <class I, class Order = __ws::Less> I is_heap_until(I first, I last, Order less = Order()) {
  for (long child = 1; child < last - first; child++)
    if (less(first[(child - 1) / 2], first[child])) return first + child;
  return last;
}
template <class I, class Order = __ws::Less> bool is_heap(I first, I last, Order less = Order()) {
  return std::is_heap_until(first, last, less) == last;
}
}
