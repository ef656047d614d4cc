#include <torch/extension.h>
__global__ void g(const int *a, float *o, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) o[i] = a[i]; }
torch::Tensor f(torch::Tensor a) { auto flat = a.contiguous().view({-1}); auto o = torch::empty({flat.size(0)}, a.options().dtype(torch::kFloat)); g<<<(flat.numel() + 255) / 256, 256>>>(flat.data_ptr<int>(), o.data_ptr<float>(), flat.numel()); return o.view(a.sizes()); }
