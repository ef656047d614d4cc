#include <torch/extension.h>
#define CHECK_DTYPE(T, t) if (((T).options().dtype() != (t))) { std::cout << "Tensor Info:" << (T).options() << std::endl; throw std::runtime_error("values must be " #t); }
__global__ void g(const half *a, half *o, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) o[i] = __hadd(a[i], a[i]); }
void f(torch::Tensor a, torch::Tensor c) { CHECK_DTYPE(a, torch::kHalf) CHECK_DTYPE(c, torch::kHalf) const int ndim = a.dim(); int N = 1; if (ndim != 2) { for (int i = 0; i < ndim; ++i) N *= a.size(i); } else N = a.size(0) * a.size(1);
  g<<<(N + 255) / 256, 256>>>(reinterpret_cast<half *>(a.data_ptr()), reinterpret_cast<half *>(c.data_ptr()), N); }
PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("f", &f, "f"); }
