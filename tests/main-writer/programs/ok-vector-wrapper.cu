#include <vector>
__global__ void sq(int *x, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) x[i] *= x[i]; }
std::vector<int> squares(const std::vector<int> &in, cudaStream_t stream) {
  int *d; size_t b = in.size() * sizeof(int); cudaMalloc(&d, b); cudaMemcpy(d, in.data(), b, cudaMemcpyHostToDevice);
  sq<<<(in.size() + 127) / 128, 128, 0, stream>>>(d, in.size());
  std::vector<int> out(in.size()); cudaMemcpy(out.data(), d, b, cudaMemcpyDeviceToHost); cudaFree(d); return out;
}
