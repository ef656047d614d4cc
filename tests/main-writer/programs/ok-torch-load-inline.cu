#include <c10/cuda/CUDAException.h>
#include <c10/cuda/CUDAStream.h>
#define CHECK_INPUT(x) TORCH_CHECK(x.device().is_cuda(), #x " must be a CUDA tensor"); TORCH_CHECK(x.is_contiguous())
inline unsigned cdiv(unsigned a, unsigned b) { return (a + b - 1) / b; }
__global__ void gray(unsigned char *out, unsigned char *in, int w, int h) { int c = blockIdx.x * blockDim.x + threadIdx.x, r = blockIdx.y * blockDim.y + threadIdx.y;
  if (c < w && r < h) out[r * w + c] = in[(r * w + c) * 3] / 2 + in[(r * w + c) * 3 + 2] / 2; }
torch::Tensor to_gray(torch::Tensor image) {
  CHECK_INPUT(image); assert(image.device().type() == torch::kCUDA); assert(image.dtype() == torch::kByte);
  const auto h = image.size(0), w = image.size(1);
  auto result = torch::empty({h, w, 1}, torch::TensorOptions().dtype(torch::kByte).device(image.device()));
  gray<<<dim3(cdiv(w, 16), cdiv(h, 16)), dim3(16, 16), 0, torch::cuda::getCurrentCUDAStream()>>>(result.data_ptr<unsigned char>(), image.data_ptr<unsigned char>(), w, h);
  C10_CUDA_KERNEL_LAUNCH_CHECK();
  return result;
}
