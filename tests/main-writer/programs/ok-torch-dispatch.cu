#include <torch/extension.h>
#include <ATen/cuda/CUDAContext.h>
#include <c10/cuda/CUDAGuard.h>
namespace {
template <typename scalar_t> __device__ __forceinline__ scalar_t sigmoid(scalar_t z) { return 1.0 / (1.0 + exp(-z)); }
template <typename scalar_t>
__global__ void gate(const torch::PackedTensorAccessor32<scalar_t, 3, torch::RestrictPtrTraits> gates, const scalar_t *__restrict__ bias, torch::PackedTensorAccessor32<scalar_t, 2, torch::RestrictPtrTraits> out) {
  const int n = blockIdx.y, c = blockIdx.x * blockDim.x + threadIdx.x;
  if (c < gates.size(2)) { out[n][c] = sigmoid(gates[n][0][c]) * gates[n][2][c] + bias[c]; out[n][c] += 1; }
}
}
std::vector<torch::Tensor> forward(const torch::Tensor &gates, torch::Tensor bias) {
  TORCH_CHECK(gates.dim() == 3, "needs 3 dimensions, got ", gates.sizes());
  TORCH_CHECK(bias.numel() == gates.size(2));
  const at::cuda::OptionalCUDAGuard guard(device_of(gates));
  auto out = torch::zeros({gates.size(0), gates.size(2)}, gates.options());
  const dim3 blocks((gates.size(2) + 1023) / 1024, gates.size(0));
  AT_DISPATCH_FLOATING_TYPES_AND_HALF(gates.type(), "forward", ([&] {
    gate<scalar_t><<<blocks, 1024, 0, at::cuda::getCurrentCUDAStream()>>>(gates.packed_accessor32<scalar_t, 3, torch::RestrictPtrTraits>(), bias.data_ptr<scalar_t>(), out.packed_accessor32<scalar_t, 2, torch::RestrictPtrTraits>());
  }));
  return {out, out.sum() / 2};
}
namespace py = pybind11;
PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.doc() = "gates"; m.def("forward", torch::wrap_pybind_function(forward), "forward", py::arg("gates"), py::arg("bias") = 1); }
TORCH_LIBRARY(ops, m) { m.def("forward(Tensor a) -> Tensor"); }
TORCH_LIBRARY_IMPL(ops, CUDA, m) { m.impl("forward", &forward); }
