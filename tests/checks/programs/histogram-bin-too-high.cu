// The greatest value falls one past the last bin.
__global__ void count(int *bins) { atomicAdd(&bins[threadIdx.x / 4], 1); } //! invalid-write
int main() {
  int *d_bins;
  cudaMalloc(&d_bins, 8 * sizeof(int));
  cudaMemset(d_bins, 0, 8 * sizeof(int));
  count<<<1, 33>>>(d_bins);
  cudaFree(d_bins);
}
//! says `d_bins[8]`
