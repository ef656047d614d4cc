#include <vector>

void upload(int *device) {
  std::vector<int> staging(16, 1);
  cudaHostRegister(staging.data(), 64, cudaHostRegisterDefault);
  cudaMemcpyAsync(device, staging.data(), 64, cudaMemcpyHostToDevice); //! host-fault
}

int main() {
  int *device;
  cudaMalloc(&device, 64);
  upload(device);
  cudaFree(device);
}
//! says the program freed the memory without waiting for it
