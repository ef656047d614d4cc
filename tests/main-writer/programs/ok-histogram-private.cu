__global__ void histo(const int *input, int *histogram, int N, int num_bins) {
  extern __shared__ int local[];
  for (int b = threadIdx.x; b < num_bins; b += blockDim.x) local[b] = 0;
  __syncthreads();
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < N; i += gridDim.x * blockDim.x) atomicAdd(&local[input[i]], 1);
  __syncthreads();
  for (int b = threadIdx.x; b < num_bins; b += blockDim.x) atomicAdd(&histogram[b], local[b]);
}
extern "C" void solve(const int *input, int *histogram, int N, int num_bins) {
  cudaMemset(histogram, 0, num_bins * sizeof(int));
  histo<<<(N + 255) / 256, 256, num_bins * sizeof(int)>>>(input, histogram, N, num_bins);
}
