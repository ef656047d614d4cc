#define TILE 256
__constant__ float K_[2048];
__global__ void conv(const float *input, float *output, int input_size, int kernel_size) { int idx = blockIdx.x * blockDim.x + threadIdx.x; float s = 0;
  for (int i = 0; i < kernel_size; i++) s += idx + i < input_size ? K_[i] * input[idx + i] : 0; if (idx < input_size - kernel_size + 1) output[idx] = s; }
extern "C" void solve(const float *input, const float *kernel, float *output, int input_size, int kernel_size) {
  cudaMemcpyToSymbol(K_, kernel, kernel_size * sizeof(float), 0, cudaMemcpyDeviceToDevice);
  conv<<<(input_size - kernel_size + TILE) / TILE, TILE>>>(input, output, input_size, kernel_size); }
