// Locals that are used before they have a value: scalars, members, through references, calls and copies.
#include <cstdio>
#include <iostream>
#include <vector>

struct Particle {
  float mass, charge;
  __host__ __device__ Particle(float m) : mass(m) {}
};
struct Range { int low, high; };

__device__ void addTo(float &total, float x) { total += x; } //! uninit-local
__device__ int same(int x) { return x; }
__device__ int larger(int a, int b) { return a > b ? a : b; } //! uninit-local

__global__ void sums(const float *in, float *out, Range range) {
  float sum;
  for (int i = 0; i < 400; i++) sum += in[i % 4]; //! uninit-local
  float total;
  addTo(total, 1);
  int best;
  if (threadIdx.x > 2) best = 1;
  int passed = same(best);
  out[threadIdx.x] = sum + total + larger(passed, 0);
  Particle p(2), q = p;
  out[threadIdx.x] += q.mass * q.charge; //! uninit-local
  out[threadIdx.x] += range.high; //! uninit-local
}

__global__ void delivers(float *out) {
  float value;
  if (threadIdx.x < 2) value = 1;
  out[threadIdx.x] = value; //! uninit-local
}

__global__ void throughShared(float *out) {
  __shared__ float tile[4];
  float mine;
  if (threadIdx.x != 3) mine = 1;
  tile[threadIdx.x] = mine;
  __syncthreads();
  out[threadIdx.x] = 2 * tile[3 - threadIdx.x]; //! uninit-local
}

__global__ void wrongLane(float *out) {
  float leader;
  if (threadIdx.x == 1) leader = 1;
  leader = __shfl_sync(0xf, leader, 0);
  out[threadIdx.x] = 2 * leader; //! uninit-local
}

__global__ void takes(int) {}

int main(int argc, char **) {
  float *in, *out;
  cudaMalloc(&in, 16);
  cudaMalloc(&out, 16);
  cudaMemset(in, 0, 16);
  Range range;
  range.low = 0;
  sums<<<1, 4>>>(in, out, range);
  delivers<<<1, 4>>>(out);
  throughShared<<<1, 4>>>(out);
  wrongLane<<<1, 4>>>(out);
  int count;
  takes<<<1, 1>>>(count); //! uninit-local
  cudaFree(in);
  cudaFree(out);

  for (int round = 0; round < 2; round++) {
    int fresh;
    if (round == 0) fresh = 7;
    printf("%d\n", fresh); //! uninit-local
  }
  char name[8];
  name[0] = 'a';
  puts(name); //! uninit-local
  int sized[argc + 2];
  sized[0] = 1;
  std::cout << sized[1]; //! uninit-local
  bool done;
  if (done) puts("done"); //! uninit-local
  double lost;
  std::vector<double> values{1.0};
  values.push_back(lost);
  return values[1] > 1; //! uninit-local
}
//! says It comes from `sum`, declared on line 17
//! says used `q.charge`, which had no value. It comes from `p`
//! says stored a result in `out[threadIdx.x]`
