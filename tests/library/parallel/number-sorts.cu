// Sorts of every kind of number, against std::stable_sort.
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <algorithm>
#include <cassert>
#include <numeric>
#include <vector>

const int N = 301;
struct Down { template <class T> __host__ __device__ bool operator()(T a, T b) const { return a > b; } };

template <class T, class Less> void check(Less less) {
  std::vector<T> given(N);
  for (int i = 0; i < N; i++) given[i] = T(i * 7919 % 61 - 30) * T(sizeof(T) == 8 ? 0x10000001LL << i % 3 : 1);
  given[5] = -T(0);
  std::vector<int> expected(N);
  std::iota(expected.begin(), expected.end(), 0);
  std::stable_sort(expected.begin(), expected.end(), [&](int a, int b) { return less(given[a], given[b]); });
  thrust::device_vector<T> keys = given;
  thrust::device_vector<int> order(N);
  thrust::sequence(order.begin(), order.end());
  thrust::stable_sort_by_key(keys.begin(), keys.end(), order.begin(), less);
  thrust::host_vector<T> onHost = given;
  thrust::stable_sort(onHost.begin(), onHost.end(), less);
  assert(order == expected && keys == onHost);
}

int main() {
  check<signed char>(thrust::less<signed char>());
  check<unsigned short>(thrust::greater<unsigned short>());
  check<float>(thrust::greater<float>());
  check<long>(thrust::less<long>());
  check<double>(thrust::less<double>());
  check<double>(Down());
}
