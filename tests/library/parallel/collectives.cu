// CUB's warp and block collectives, with a block that ends in half a warp and types that are not numbers.
#include <cub/cub.cuh>
#include <algorithm>
#include <cassert>
#include <numeric>
#include <vector>

struct Larger { template <class T> __device__ T operator()(T a, T b) const { return a < b ? b : a; } };
struct Less { __host__ __device__ bool operator()(int a, int b) const { return a / 4 < b / 4; } };
struct Unequal { __device__ bool operator()(int a, int b) const { return a != b; } };
struct Minus { __device__ int operator()(int a, int b) const { return a - b; } };
struct Running {
  int total;
  __device__ int operator()(int tile) { return (total += tile) - tile; }
};

__managed__ int seen[21][80][3];
__device__ int rank() { return threadIdx.x + blockDim.x * threadIdx.y; }
__host__ __device__ int numberOf(int thread, int k) { return (thread * 37 + k * 11) % 53 - 9; }
__device__ int number(int k) { return numberOf(rank(), k); }
__device__ void note(int row, int value, int k = 0) { seen[row][rank()][k] = value; }
template <int N> __device__ void note(int row, int (&items)[N]) {
  for (int k = 0; k < N; k++) note(row, items[k], k);
}

__global__ void warps() {
  typedef cub::WarpReduce<int, 8> Reduce;
  typedef cub::WarpScan<int, 16> Scan;
  typedef cub::WarpMergeSort<int, 2, 16> Sort;
  __shared__ Reduce::TempStorage reduce[8];
  __shared__ Scan::TempStorage scan[4];
  __shared__ Sort::TempStorage sort[4];
  int x = number(0), t = rank(), out, total;
  out = Reduce(reduce[t / 8]).Sum(x, 5);
  if (t % 8 == 0) note(0, out);
  out = Reduce(reduce[t / 8]).HeadSegmentedSum(x, t % 3 == 0);
  if (t % 3 == 0) note(1, out);
  Scan(scan[t / 16]).ExclusiveSum(x, out, total);
  note(2, out + 3 * total);
  Scan(scan[t / 16]).ExclusiveScan(x, out, 7, Larger());
  note(3, out + cub::ShuffleDown<32>(x, 2, 31, ~0u));
  int items[2] = {x, number(1)};
  Sort(sort[t / 16]).StableSort(items, Less());
  note(4, items);
}

__global__ void folds() {
  typedef cub::KeyValuePair<int, float> Best;
  typedef cub::BlockReduce<Best, 16, cub::BLOCK_REDUCE_WARP_REDUCTIONS, 5> Search;
  typedef cub::BlockScan<int, 16, cub::BLOCK_SCAN_RAKING, 5> Scan;
  __shared__ union { Search::TempStorage search; Scan::TempStorage scan; } temp;
  Best best = Search(temp.search).Reduce(Best(rank(), number(0)), cub::ArgMax());
  if (rank() == 0) note(5, best.key);
  Running running{100};
  for (int tile = 0; tile < 2; tile++) {
    int items[3] = {number(tile), number(2), number(3)};
    __syncthreads();
    Scan(temp.scan).ExclusiveSum(items, items, running);
    note(6 + tile, items);
  }
  int out, total;
  __syncthreads();
  Scan(temp.scan).InclusiveScan(number(1), out, Larger(), total);
  note(8, out + total);
  __syncthreads();
  Scan(temp.scan).ExclusiveScan(number(1), out, 20, Larger());
  note(9, out);
}

__global__ void tiles(int* data) {
  typedef cub::BlockLoad<int, 64, 3, cub::BLOCK_LOAD_WARP_TRANSPOSE> Load;
  typedef cub::BlockRadixSort<int, 64, 3, int> Sort;
  typedef cub::BlockExchange<int, 64, 3> Exchange;
  typedef cub::BlockDiscontinuity<int, 64> Edges;
  typedef cub::BlockAdjacentDifference<int, 64> Steps;
  __shared__ Load::TempStorage load;
  __shared__ Sort::TempStorage sort;
  __shared__ Exchange::TempStorage exchange;
  __shared__ Edges::TempStorage edges;
  __shared__ Steps::TempStorage steps;
  __shared__ unsigned counts[16];
  int keys[3] = {number(0), number(1), number(2)}, values[3], heads[3], tails[3];
  cub::StoreDirectStriped<64>(rank(), data, keys);
  __syncthreads();
  Load(load).Load(data, values, 150, -1);
  note(10, values);
  Sort(sort).SortDescending(keys, values);
  note(11, keys), note(12, values);
  Edges(edges).FlagHeadsAndTails(heads, tails, keys, Unequal());
  note(13, heads), note(14, tails);
  Steps(steps).SubtractLeft(values, heads, Minus(), 5);
  note(15, heads);
  Exchange(exchange).BlockedToStriped(values);
  note(16, values);
  Sort(sort).SortBlockedToStriped(values, keys, 1, 4);
  note(17, values), note(18, keys);
  unsigned char samples[2] = {(unsigned char)(keys[0] & 15), (unsigned char)(values[1] & 15)};
  cub::BlockHistogram<unsigned char, 64, 2, 16>().Histogram(samples, counts);
  __syncthreads();
  note(19, counts[rank() % 16]);
  cub::BlockMergeSort<int, 64, 3>().StableSort(keys, Less(), 100, 1000);
  if (rank() < 33) note(20, keys);
}

typedef std::vector<int> Ints;

Ints given(int threads, std::initializer_list<int> ks) {
  Ints all;
  for (int t = 0; t < threads; t++)
    for (int k : ks) all.push_back(numberOf(t, k));
  return all;
}
Ints blocked(int row, int threads, int items) {
  Ints all;
  for (int i = 0; i < threads * items; i++) all.push_back(seen[row][i / items][i % items]);
  return all;
}
Ints striped(int row) {
  Ints all;
  for (int i = 0; i < 192; i++) all.push_back(seen[row][i % 64][i / 64]);
  return all;
}
int sum(const Ints& x, int from, int to) { return std::accumulate(&x[0] + from, &x[0] + to, 0); }
int largest(const Ints& x, int from, int to, int start) { return from == to ? start : std::max(start, *std::max_element(&x[0] + from, &x[0] + to)); }
template <class Before> void sortPairs(Ints& keys, Ints& values, Before before) {
  std::vector<std::pair<int, int>> pairs;
  for (size_t i = 0; i < keys.size(); i++) pairs.push_back({keys[i], values[i]});
  std::stable_sort(pairs.begin(), pairs.end(), [&](auto a, auto b) { return before(a.first, b.first); });
  for (size_t i = 0; i < keys.size(); i++) keys[i] = pairs[i].first, values[i] = pairs[i].second;
}

void checkWarps() {
  Ints x = given(64, {0}), pairs = given(64, {0, 1});
  for (int t = 0; t < 64; t++) {
    int first = t / 16 * 16;
    if (t % 8 == 0) assert(seen[0][t][0] == sum(x, t, t + 5));
    if (t % 3 == 0) assert(seen[1][t][0] == sum(x, t, std::min(t + 3, t / 8 * 8 + 8)));
    assert(seen[2][t][0] == sum(x, first, t) + 3 * sum(x, first, first + 16));
    assert(seen[3][t][0] == largest(x, first, t, 7) + x[t % 32 < 30 ? t + 2 : t]);
  }
  for (int i = 0; i < 128; i += 32) std::stable_sort(&pairs[0] + i, &pairs[0] + i + 32, Less());
  assert(blocked(4, 64, 2) == pairs);
}

void checkFolds() {
  Ints x = given(80, {0}), y = given(80, {1});
  assert(seen[5][0][0] == std::max_element(x.begin(), x.end()) - x.begin());
  int total = 100;
  for (int tile = 0; tile < 2; tile++) {
    Ints items = given(80, {tile, 2, 3});
    for (int& item : items) item = (total += item) - item;
    assert(blocked(6 + tile, 80, 3) == items);
  }
  for (int t = 0; t < 80; t++) {
    assert(seen[8][t][0] == largest(y, 0, t + 1, -99) + largest(y, 0, 80, -99));
    assert(seen[9][t][0] == largest(y, 0, t, 20));
  }
}

void checkTiles() {
  Ints keys = given(64, {0, 1, 2}), values(192, -1), counts(16);
  for (int i = 0; i < 150; i++) values[i] = numberOf(i % 64, i / 64);
  assert(blocked(10, 64, 3) == values);
  sortPairs(keys, values, std::greater<int>());
  assert(blocked(11, 64, 3) == keys && blocked(12, 64, 3) == values && striped(16) == values);
  for (int i = 0; i < 192; i++) {
    assert(seen[13][i / 3][i % 3] == (i == 0 || keys[i - 1] != keys[i]));
    assert(seen[14][i / 3][i % 3] == (i == 191 || keys[i + 1] != keys[i]));
    assert(seen[15][i / 3][i % 3] == values[i] - (i ? values[i - 1] : 5));
  }
  values = blocked(16, 64, 3);
  sortPairs(values, keys, [](int a, int b) { return (a & 14) < (b & 14); });
  assert(striped(17) == values && striped(18) == keys);
  for (int t = 0; t < 64; t++) counts[keys[t] & 15]++, counts[values[64 + t] & 15]++;
  assert(blocked(19, 16, 1) == counts);
  keys = blocked(18, 64, 3);
  std::stable_sort(keys.begin(), keys.begin() + 100, Less());
  keys.resize(99);
  assert(blocked(20, 33, 3) == keys);
}

int main() {
  int* data;
  cudaMalloc(&data, 192 * sizeof(int));
  warps<<<1, 64>>>();
  folds<<<1, dim3(16, 5)>>>();
  tiles<<<1, 64>>>(data);
  cudaDeviceSynchronize();
  checkWarps();
  checkFolds();
  checkTiles();
  cudaFree(data);
}
