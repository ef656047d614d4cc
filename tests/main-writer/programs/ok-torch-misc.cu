#include <torch/extension.h>
#include <ATen/ATen.h>
#include <ATen/cuda/Atomic.cuh>
#include <pybind11/pybind11.h>
#include <cuda_fp16.h>
using torch::Tensor;
template <typename scalar_t> __global__ void k(const scalar_t *x, scalar_t *y, scalar_t *t, int64_t n, scalar_t a) { for (int64_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x) { scalar_t v = x[i]; y[i] = v > 0 ? v : scalar_t(a * v); y[i] = max(y[i], static_cast<scalar_t>(0)); gpuAtomicAdd(t, y[i]); if (v == -std::numeric_limits<scalar_t>::infinity()) y[i] = tanh(v); } }
std::tuple<Tensor, Tensor> f(const Tensor &x, double a) { TORCH_CHECK(x.device().is_cuda() && x.dtype() == torch::kFloat32); auto xc = x.contiguous(); auto y = torch::empty_like(xc); auto t = torch::zeros({}, x.options());
  cudaStream_t s = c10::cuda::getCurrentCUDAStream().stream(); auto shape = x.sizes().vec(); auto z = torch::zeros(shape, torch::dtype(torch::kInt32).device(x.device())); auto u = torch::zeros(4, torch::kCUDA); auto v = torch::empty(x.sizes(), torch::device(torch::kCUDA).dtype(x.scalar_type()));
  AT_DISPATCH_FLOATING_TYPES_AND2(at::ScalarType::Half, at::ScalarType::BFloat16, x.scalar_type(), "f", [&] { k<scalar_t><<<std::min<int64_t>(4, (x.numel() + 255) / 256), 256, 0, s>>>(xc.data_ptr<scalar_t>(), y.data_ptr<scalar_t>(), t.data_ptr<scalar_t>(), x.numel(), static_cast<scalar_t>(a)); });
  float total = t.item<float>(); return std::make_tuple(y.view({-1, 2}), t / x.size(0)); }
