#include <cstdio>

struct Limits {
  int low, high;
};
__constant__ float weights[3];
__constant__ Limits limits;
__device__ int hits;
__device__ int copiedProperly[2];
__managed__ int shared;

__global__ void count() { hits = weights[1] + limits.high + copiedProperly[1] + shared; }

int main() {
  for (int i = 0; i < 3; i++) weights[i] = i; //! host-fault
  limits.high = 9; //! host-fault
  int values[sizeof copiedProperly / sizeof copiedProperly[0]] = {1, 2};
  cudaMemcpyToSymbol(copiedProperly, values, sizeof values);
  shared = 1;
  count<<<1, 1>>>();
  cudaDeviceSynchronize();
  printf("%d\n", hits); //! host-fault
}
//! says Host code wrote `weights`, which is a `__constant__` variable
//! says cudaMemcpyFromSymbol(&copy, hits, sizeof copy)
