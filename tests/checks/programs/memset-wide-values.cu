// Each memset is meant to give the elements a value, and gives the bytes one.
#include <cfloat>
#include <climits>
#include <cstdio>
#include <cstring>

struct Node { int parent; float cost; };

__global__ void reset(int *rank) { memset(rank, 2, 4 * sizeof(int)); } //! memset-value warning

int main() {
  int *ones, start = 1000;
  float *weights;
  Node *nodes;
  cudaMalloc(&ones, 64), cudaMalloc(&weights, 64), cudaMalloc(&nodes, 64);
  cudaMemset(ones, 1, 64); //! memset-value warning
  cudaMemsetAsync(weights, 0.5f, 64); //! memset-value warning
  cudaMemset2D(ones, 16, start, 16, 4); //! memset-value warning
  cudaMemset(nodes, 7, 64); //! memset-value warning
  cudaMemset(ones, INT_MAX, 64); //! memset-value warning
  reset<<<1, 1>>>(ones);
  short counts[4];
  memset(counts, 3, sizeof counts); //! memset-value warning
  printf("%d\n", counts[0]);
  cudaFree(ones), cudaFree(weights), cudaFree(nodes);
}
//! says So each `int` becomes 16843009
//! says `0.5f` becomes 0
//! says `INT_MAX` does not fit into a byte
//! says So each `short` becomes 771
