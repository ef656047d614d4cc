// Numerical integration, with a per-thread generator and 64-bit arithmetic.
#include <cstdint>
#include <cstdio>
#include <cmath>

struct Pcg {
  std::uint64_t state;
  __host__ __device__ explicit Pcg(std::uint64_t seed) : state(seed * 0x9E3779B97F4A7C15ull + 1) {}
  __host__ __device__ std::uint32_t operator()() {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    auto x = static_cast<std::uint32_t>(((state >> 18u) ^ state) >> 27u);
    unsigned rot = state >> 59u;
    return (x >> rot) | (x << ((-rot) & 31));
  }
  __host__ __device__ double uniform() { return (*this)() * 0x1p-32; }
};

struct Gaussian { double sigma; __host__ __device__ double operator()(double x) const { return exp(-x * x / (2 * sigma * sigma)); } };

template <class F, int Samples = 1 << 6>
__global__ void integrate(F f, double a, double b, double *partial) {
  const auto id = blockIdx.x * blockDim.x + threadIdx.x;
  Pcg random(id);
  auto sample = [&, width = b - a] { return f(a + width * random.uniform()) * width; };
  double total{};
  for (int i{}; i < Samples; ++i) total += sample();
  partial[id] = total / Samples;
}

int main() {
  double partial[128], *d, mean = 0, squares = 0;
  cudaMalloc(reinterpret_cast<void **>(&d), sizeof partial);
  integrate<<<4, 32>>>(Gaussian{1.5}, -4, 4, d);
  cudaMemcpy(partial, d, sizeof partial, cudaMemcpyDeviceToHost);
  for (auto v : partial) mean += v / 128, squares += std::pow(v, 2) / 128;
  std::printf("%.8f +- %.2e, exact %.8f\n", mean, std::sqrt((squares - mean * mean) / 127), 1.5 * std::sqrt(2 * M_PI) * std::erf(4 / (1.5 * M_SQRT2)));
  cudaFree(d);
}
