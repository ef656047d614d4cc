// CUB's device-wide selections, segments and sorts, on a stream.
#include <cub/cub.cuh>
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>
#include <cstdio>

struct Small { __device__ bool operator()(int x) const { return x < 5; } };
struct Greater { __device__ bool operator()(int a, int b) const { return a / 3 > b / 3; } };
struct Add { __device__ int operator()(int a, int b) const { return a + b; } };

cudaStream_t stream;
cub::CachingDeviceAllocator allocator;
#define RUN(call, ...) do { \
    void* temp = nullptr; \
    size_t bytes = 0; \
    CubDebugExit(call(temp, bytes, __VA_ARGS__, stream)); \
    allocator.DeviceAllocate(&temp, bytes); \
    CubDebugExit(call(temp, bytes, __VA_ARGS__, stream)); \
    cudaStreamSynchronize(stream); \
    allocator.DeviceFree(temp); \
    printf("\n%s:", #call); \
  } while (0)

void show(const int* first, int n) {
  thrust::host_vector<int> h(thrust::device_pointer_cast(first), thrust::device_pointer_cast(first + n));
  for (int x : h) printf(" %d", x);
  printf(" |");
}

int main() {
  const int n = 21;
  cudaStreamCreate(&stream);
  thrust::device_vector<int> given{4, 4, -2, 9, 9, 9, 0, 7, 3, 3, 12, -8, 5, 5, 1, 12, 6, 6, 6, 2, -8}, bounds{0, 6, 6, 13, 19};
  thrust::device_vector<int> first(n), second(n), counted(1);
  int *in = given.data().get(), *a = first.data().get(), *b = second.data().get(), *count = counted.data().get(), *at = bounds.data().get();

  RUN(cub::DeviceSelect::If, in, a, count, n, Small()); show(a, counted[0]);
  RUN(cub::DevicePartition::If, in, a, count, n, Small()); show(a, n);
  RUN(cub::DeviceSelect::Flagged, a, in, b, count, n); show(b, counted[0]);
  RUN(cub::DeviceRunLengthEncode::Encode, in, a, b, count, n); show(a, counted[0]), show(b, counted[0]);
  RUN(cub::DeviceReduce::ArgMax, in, a, b, n); show(a, 1), show(b, 1);
  RUN(cub::DeviceSegmentedReduce::Min, in, a, 4, at, at + 1); show(a, 4);
  RUN(cub::DeviceSegmentedReduce::ArgMin, in, (cub::KeyValuePair<int, int>*)a, 4, at, at + 1); show(a, 8);
  RUN(cub::DeviceScan::ExclusiveScan, in, a, Add(), 100, n); show(a, n);
  RUN(cub::DeviceScan::InclusiveSum, a, n); show(a, n);
  RUN(cub::DeviceSegmentedRadixSort::SortKeysDescending, in, a, n, 4, at, at + 1, 0, 32); show(a, n);
  RUN(cub::DeviceMergeSort::StableSortPairs, in, a, n, Greater()); show(in, n), show(a, n);
  cub::DoubleBuffer<int> keys(in, b);
  RUN(cub::DeviceRadixSort::SortKeys, keys, n, 0, 32); show(keys.Current(), n);
  printf(" buffer %d", keys.selector);

  thrust::device_vector<float> samples{0.0f, 0.1f, 0.3f, 0.5f, 0.99f, 1.0f, -0.2f, 0.7f};
  RUN(cub::DeviceHistogram::HistogramEven, samples.data().get(), a, 6, 0.0f, 1.0f, 8); show(a, 5);
  thrust::device_vector<unsigned char> bytesIn(n, 200);
  RUN(cub::DeviceScan::InclusiveSum, bytesIn.data().get(), a, n); show(a + n - 1, 1);
  RUN(cub::DeviceReduce::Sum, bytesIn.data().get(), a, n); show(a, 1);
  printf("\n");
  cudaStreamDestroy(stream);
}
