#include <torch/extension.h>
__global__ void relu(const float *x, float *y, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i <= n) y[i] = fmaxf(x[i], 0); }
at::Tensor relu_cuda(at::Tensor x) { auto y = at::empty_like(x); int n = x.numel(); relu<<<(n + 255) / 256, 256>>>(x.data_ptr<float>(), y.data_ptr<float>(), n); return y; }
