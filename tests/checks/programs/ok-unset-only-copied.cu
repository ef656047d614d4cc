// Unset values that are copied and never used, and variables that are set on every path that reads them.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <optional>
#include <sstream>
#include <vector>

struct Record { char tag; double value; char name[8]; };
struct Flags { unsigned ready : 1, count : 7; };
struct Small { int a; char b; };
struct Stack { int size; int items[8]; };
union Either { int whole; char first; };

__device__ int pick(bool first, int a, int b) { return first ? a : b; }

__global__ void idioms(int *out, const Small *small, Small *copy, Record record) {
  __shared__ Stack shared;
  int t = threadIdx.x, leader, unused, guarded;
  if (t == 0) leader = 9, shared.size = 0;
  leader = __shfl_sync(0xffffffff, leader, 0);
  if (t < 5) guarded = t;
  __syncthreads();
  Stack mine = shared;
  float4 wide;
  wide.x = 1;
  float4 other = make_float4(wide.x, wide.y, 0, 0);
  if (t == 0) *(long long *)copy = *(const long long *)small;
  out[t] = leader + pick(true, 1, unused) + (t < 5 ? guarded : 0) + mine.size + other.x + record.tag;
}

int main() {
  Record record;
  record.tag = 1, record.value = 2;
  strcpy(record.name, "ab");
  fwrite(&record, sizeof record, 1, fopen("record.bin", "wb"));
  Small *small = new Small, *dSmall, *dCopy;
  small->a = 3, small->b = 4;
  int *out, results[32];
  cudaMalloc(&out, sizeof results), cudaMalloc(&dSmall, sizeof(Small)), cudaMalloc(&dCopy, sizeof(Small));
  cudaMemcpy(out, results, sizeof results, cudaMemcpyHostToDevice);
  cudaMemcpy(dSmall, small, sizeof(Small), cudaMemcpyHostToDevice);
  idioms<<<1, 32>>>(out, dSmall, dCopy, record);
  cudaMemcpy(results, out, sizeof results, cudaMemcpyDeviceToHost);
  cudaMemcpy(small, dCopy, sizeof(Small), cudaMemcpyDeviceToHost);
  printf("%d %d %d\n", results[31], small->a, small->b);

  Flags flags;
  flags.ready = 1, flags.count = 3;
  Either either;
  either.first = 2;
  int set = 1, unset;
  std::swap(set, unset);
  std::vector<Record> records(3, record);
  records.push_back(record);
  std::sort(records.begin(), records.end(), [](Record a, Record b) { return a.value < b.value; });
  char line[64];
  memcpy(line, "a\n", 2);
  std::optional<int> none, some = 2;
  none = some;
  int parsed;
  std::istringstream("12") >> parsed;
  cudaDeviceProp properties;
  cudaGetDeviceProperties(&properties, 0);
  printf("%d %d %d %d %d %d %d\n", flags.count, either.first, unset, *(char *)memchr(line, '\n', sizeof line), *none, parsed,
         properties.warpSize);
  cudaFree(out), cudaFree(dSmall), cudaFree(dCopy);
}
