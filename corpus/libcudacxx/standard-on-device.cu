// The parts of cuda::std that kernels use most.
#include <cuda/cmath>
#include <cuda/functional>
#include <cuda/std/array>
#include <cuda/std/bit>
#include <cuda/std/cmath>
#include <cuda/std/complex>
#include <cuda/std/cstdint>
#include <cuda/std/functional>
#include <cuda/std/numeric>
#include <cuda/std/optional>
#include <cuda/std/tuple>
#include <cuda/std/type_traits>
#include <cstdio>

__device__ cuda::std::optional<int> halfOf(int x) {
    if (x % 2) return cuda::std::nullopt;
    return x / 2;
}

__global__ void tour(cuda::std::array<int, 4> values) {
    using namespace cuda::std;
    static_assert(cuda::std::is_same_v<cuda::std::int32_t, int>);
    cuda::std::swap(values[0], values.at(3));
    auto [low, scale] = cuda::std::make_tuple(values.front(), 1.5f);
    cuda::std::tuple<int, float> both{low, scale};
    printf("%d %g %d\n", cuda::std::get<0>(both), get<1>(both), cuda::std::accumulate(values.begin(), values.end(), 0, cuda::std::plus<>{}));
    values.fill(cuda::maximum<>{}(3, 8));
    printf("%d %d %d\n", values[2], halfOf(10).value(), halfOf(7).value_or(-1));
    cuda::std::complex<float> z(3, 4);
    z = z * z + cuda::std::conj(z);
    printf("%g %g %.3f %g\n", z.real(), z.imag(), cuda::std::abs(z), cuda::std::sqrt(16.0f));
    printf("%d %x %d\n", cuda::std::popcount(0xf0f0u), cuda::std::bit_cast<unsigned>(1.0f), cuda::ceil_div(10, 4));
}

int main() {
    tour<<<1, 1>>>({1, 2, 3, 4});
    cudaDeviceSynchronize();
}
