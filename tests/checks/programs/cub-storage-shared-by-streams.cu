#include <cub/cub.cuh>

int main() {
  int* data;
  char* temp;
  size_t bytes;
  cudaStream_t one, other;
  cudaStreamCreate(&one);
  cudaStreamCreate(&other);
  cudaMalloc(&data, 10 * sizeof(int));
  cudaMemset(data, 0, 10 * sizeof(int));
  cub::DeviceReduce::Sum(nullptr, bytes, data, data + 8, 4);
  cudaMalloc(&temp, bytes);
  cub::DeviceReduce::Sum(temp, bytes, data, data + 8, 4, one); //! global-race
  cub::DeviceReduce::Sum(temp, bytes, data + 4, data + 9, 4, other); //! global-race
  cudaDeviceSynchronize();
  cudaFree(temp);
  cudaFree(data);
}
