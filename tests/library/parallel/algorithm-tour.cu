// Calls each family of Thrust's algorithms on the device, on a range that spans several threads' pieces.
#include <thrust/adjacent_difference.h>
#include <thrust/binary_search.h>
#include <thrust/copy.h>
#include <thrust/count.h>
#include <thrust/device_vector.h>
#include <thrust/extrema.h>
#include <thrust/find.h>
#include <thrust/gather.h>
#include <thrust/host_vector.h>
#include <thrust/inner_product.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/logical.h>
#include <thrust/merge.h>
#include <thrust/mismatch.h>
#include <thrust/partition.h>
#include <thrust/remove.h>
#include <thrust/replace.h>
#include <thrust/reverse.h>
#include <thrust/scan.h>
#include <thrust/scatter.h>
#include <thrust/sequence.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>
#include <thrust/swap.h>
#include <thrust/transform_scan.h>
#include <thrust/unique.h>
#include <cstdio>

#ifndef VECTOR
#define VECTOR thrust::device_vector
#endif
typedef VECTOR<int> Ints;
typedef Ints::iterator At;
const int N = 83;

struct Odd { __host__ __device__ bool operator()(int x) const { return x & 1; } };
struct ByTens { __host__ __device__ bool operator()(int a, int b) const { return a / 10 < b / 10; } };

void show(const char* name, At first, At last) {
  thrust::host_vector<int> h(first, last);
  unsigned hash = 0;
  for (int x : h) hash = hash * 31 + x;
  printf("%s: %d, %08x, starts %d\n", name, (int)h.size(), hash, h.empty() ? 0 : h[0]);
}
void show(const char* name, Ints& v) { show(name, v.begin(), v.end()); }
Ints numbers(int n, int step, int modulus) {
  thrust::host_vector<int> h(n);
  for (int i = 0; i < n; i++) h[i] = (i * i * step + i / 3) % modulus;
  return h;
}

void searches(Ints a) {
  auto both = thrust::minmax_element(a.begin(), a.end());
  printf("extremes at %d %d %d\n", int(both.first - a.begin()), int(both.second - a.begin()), int(thrust::max_element(a.begin(), a.end()) - a.begin()));
  printf("find %d %d %d\n", int(thrust::find(a.begin(), a.end(), a[40]) - a.begin()), int(thrust::find(a.begin(), a.end(), -1) - a.begin()),
         int(thrust::find_if_not(a.begin() + 1, a.end(), Odd()) - a.begin()));
  printf("logic %d %d %d\n", thrust::all_of(a.begin(), a.end(), Odd()), thrust::none_of(a.begin(), a.begin(), Odd()), thrust::is_partitioned(a.begin(), a.end(), Odd()));
  printf("dot %d, runs %d\n", thrust::inner_product(a.begin(), a.end(), a.rbegin(), 5), (int)thrust::unique_count(a.begin(), a.end()));
  Ints b = a, asked = numbers(9, 5, 45), out(9);
  b[70] = -3;
  printf("mismatch %d\n", int(thrust::mismatch(a.begin(), a.end(), b.begin()).second - b.begin()));
  thrust::sort(a.begin(), a.end());
  auto range = thrust::equal_range(a.begin(), a.end(), 12);
  printf("range %d %d %d\n", int(range.first - a.begin()), int(range.second - a.begin()), thrust::binary_search(a.begin(), a.end(), 99));
  show("lower", out.begin(), thrust::lower_bound(a.begin(), a.end(), asked.begin(), asked.end(), out.begin()));
  show("upper", out.begin(), thrust::upper_bound(a.begin(), a.end(), asked.begin(), asked.end(), out.begin(), ByTens()));
  show("present", out.begin(), thrust::binary_search(a.begin(), a.end(), asked.begin(), asked.end(), out.begin()));
}

void selections(const Ints& given) {
  Ints a = given, stencil = numbers(N, 3, 7), out(N), rest(N);
  show("copy_if", out.begin(), thrust::copy_if(a.begin(), a.end(), stencil.begin(), out.begin(), Odd()));
  show("remove_copy", out.begin(), thrust::remove_copy(a.begin(), a.end(), out.begin(), 0));
  show("partition_copy", rest.begin(), thrust::partition_copy(a.begin(), a.end(), out.begin(), rest.begin(), Odd()).second);
  show("remove_if", a.begin(), thrust::remove_if(a.begin(), a.end(), Odd()));
  a = given;
  printf("partition at %d\n", int(thrust::partition(a.begin(), a.end(), Odd()) - a.begin()));
  show("partition", a);
  a = given;
  thrust::stable_partition(a.begin(), a.end(), stencil.begin(), Odd());
  show("stable_partition", a);
  Ints keys = numbers(N, 0, 5);
  auto ends = thrust::unique_by_key(keys.begin(), keys.end(), a.begin());
  show("unique keys", keys.begin(), ends.first);
  show("unique values", a.begin(), ends.second);
}

void scans(Ints a) {
  Ints keys = numbers(N, 0, 4), out(N);
  show("transform scan", out.begin(), thrust::transform_exclusive_scan(a.begin(), a.end(), out.begin(), thrust::negate<int>(), 7, thrust::plus<int>()));
  show("by key", out.begin(), thrust::exclusive_scan_by_key(keys.begin(), keys.end(), a.begin(), out.begin(), 100));
  show("totals", out.begin(), thrust::reduce_by_key(keys.begin(), keys.end(), a.begin(), thrust::make_discard_iterator(), out.begin(),
                                                    thrust::equal_to<int>(), thrust::maximum<int>()).second);
  show("in place", a.begin(), thrust::exclusive_scan(a.begin(), a.end(), a.begin()));
  show("back again", a.begin(), thrust::adjacent_difference(a.begin(), a.end(), a.begin()));
  VECTOR<float> halves(N, 1.5f), sums(N);
  thrust::exclusive_scan(halves.begin(), halves.end(), sums.begin(), 0);
  printf("an int start: %g, %d\n", (float)sums.back(), thrust::reduce(halves.begin(), halves.end(), 0));
  VECTOR<unsigned char> bytes(N, 200);
  thrust::inclusive_scan(bytes.begin(), bytes.end(), out.begin());
  printf("bytes: %d", (int)out.back());
  thrust::exclusive_scan(bytes.begin(), bytes.end(), out.begin());
  printf(" %d %d\n", (int)out.back(), (int)thrust::reduce(bytes.begin(), bytes.end()));
}

void sorted(Ints a) {
  Ints order(N), b = numbers(50, 11, 37), out(N + 50), values(N + 50), tags(50, -1);
  thrust::sequence(order.begin(), order.end());
  thrust::stable_sort_by_key(a.begin(), a.end(), order.begin(), ByTens());
  show("order", order);
  thrust::sort(a.begin(), a.end());
  thrust::sort(b.begin(), b.end());
  show("union", out.begin(), thrust::set_union(a.begin(), a.end(), b.begin(), b.end(), out.begin()));
  show("symmetric", out.begin(), thrust::set_symmetric_difference(a.begin(), a.end(), b.begin(), b.end(), out.begin()));
  show("merged", values.begin(), thrust::merge_by_key(a.begin(), a.end(), b.begin(), b.end(), order.begin(), tags.begin(), out.begin(), values.begin()).second);
  show("common", values.begin(), thrust::set_intersection_by_key(a.begin(), a.end(), b.begin(), b.end(), order.begin(), out.begin(), values.begin()).second);
  Ints moved(N, 9);
  thrust::scatter_if(a.begin(), a.end(), order.begin(), a.begin(), moved.begin(), Odd());
  thrust::gather_if(order.begin(), order.end(), moved.begin(), a.begin(), out.begin());
  thrust::replace(out.begin(), out.end(), 0, 77);
  thrust::swap_ranges(moved.begin(), moved.end(), out.begin());
  show("moved", out.begin(), thrust::reverse_copy(moved.begin(), moved.end(), out.begin()));
}

int main() {
  Ints a = numbers(N, 7, 41);
  searches(a);
  selections(a);
  scans(a);
  sorted(a);
}
