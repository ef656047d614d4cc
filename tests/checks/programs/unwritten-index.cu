__device__ int hits[32];

// The stray write is listed under the read of its index.
__global__ void scatter(const int *rank) { hits[rank[threadIdx.x] - 1] = 1; } //! uninit-global

int main() {
  int *rank;
  cudaMalloc(&rank, 32 * sizeof(int));
  scatter<<<1, 32>>>(rank);
  cudaFree(rank);
}
//! says Write before the start of `hits`
