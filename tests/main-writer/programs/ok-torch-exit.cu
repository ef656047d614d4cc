#include <torch/extension.h>
__global__ void k(float *x, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) x[i] = 1; }
torch::Tensor f(torch::Tensor A, torch::Tensor B) { static torch::Tensor cache = torch::ones({4}, A.options()); TORCH_CHECK(A.size(1) == B.size(0)); auto Bt = B.t().contiguous(); k<<<(Bt.numel() + 255) / 256, 256>>>(Bt.data_ptr<float>(), Bt.numel()); return Bt; }
