// An online judge's shape: an extern "C" solve() over device pointers, and a table of test cases.
#include <cuda_runtime.h>
#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdio>
#include <string>
#include <utility>
#include <vector>

constexpr int kThreads = 64;
__host__ __device__ constexpr int cdiv(int a, int b) { return (a + b - 1) / b; }

struct __align__(8) MD { float m, d; };

__device__ __forceinline__ MD combine(MD a, MD b) {
    const bool first = a.m > b.m;
    const MD &big = first ? a : b, &small = first ? b : a;
    return {big.m, big.d + small.d * expf(small.m - big.m)};
}

__global__ void softmax(const float* input, float* output, int N) {
    __shared__ MD warps[cdiv(kThreads, 32)];
    MD mine{-FLT_MAX, 0.0F};
    for (int i = threadIdx.x; i < N; i += kThreads) mine = combine(mine, {input[i], 1.0f});
    for (int mask = 16; mask; mask >>= 1)
        mine = combine(mine, MD{__shfl_xor_sync(~0u, mine.m, mask), __shfl_xor_sync(-1, mine.d, mask, 32)});
    if ((threadIdx.x & 31) == 0) warps[threadIdx.x / 32] = mine;
    __syncthreads();
    mine = combine(warps[0], warps[1]);
    for (int i = threadIdx.x; i < N; i += kThreads) output[i] = isinf(input[i]) ? 0 : expf(input[i] - mine.m) / mine.d;
}

extern "C" {
void solve(const float* input, float* output, int N) {
    softmax<<<1, kThreads>>>(input, output, N);
    cudaDeviceSynchronize();
}
}

int main() {
    using namespace std::string_literals;
    const std::vector<std::pair<std::string, std::vector<float>>> cases{
        {"small"s, {1, 2, 3}}, {"masked", {-INFINITY, 1000, 1001}}, {"flat", std::vector<float>(100, -5.f)}};
    for (auto [name, values] : cases) {
        float* d;
        const auto bytes = values.size() * sizeof(decltype(values)::value_type);
        cudaMalloc(&d, 2 * bytes);
        cudaMemcpy(d, values.data(), bytes, cudaMemcpyHostToDevice);
        solve(d, d + values.size(), values.size());
        cudaMemcpy(values.data(), d + values.size(), bytes, cudaMemcpyDeviceToHost);
        auto [low, high] = std::minmax_element(values.cbegin(), values.cend());
        printf("%-7s %.4f .. %.4f\n", name.c_str(), *low, *high);
        cudaFree(d);
    }
}
