// A tutorial's harness: std::function, std::bind, <random> and iomanip around a templated kernel.
#include <cassert>
#include <chrono>
#include <functional>
#include <iomanip>
#include <iostream>
#include <random>
#include <vector>

#define CHECK_CUDA_ERROR(val) check((val), #val, __FILE__, __LINE__)
template <typename T>
void check(T err, char const* const func, char const* const file, int const line)
{
    if (err != cudaSuccess)
    {
        std::cerr << file << ":" << line << " " << cudaGetErrorString(err) << " " << func << std::endl;
        std::exit(EXIT_FAILURE);
    }
}

template <class T>
bool measure(std::function<T(cudaStream_t)> bound, cudaStream_t stream, size_t repeats = 3U)
{
    auto const start{std::chrono::steady_clock::now()};
    for (size_t i{0}; i < repeats; ++i) bound(stream);
    CHECK_CUDA_ERROR(cudaStreamSynchronize(stream));
    std::chrono::duration<double, std::milli> const elapsed{std::chrono::steady_clock::now() - start};
    return elapsed.count() > 0.0;
}

template <typename T, size_t BLOCK = 64U>
__global__ void relu_bias(T* values, T bias, size_t n)
{
    size_t const idx{blockIdx.x * BLOCK + threadIdx.x};
    if (idx < n) values[idx] = values[idx] + bias > static_cast<T>(0) ? values[idx] + bias : T{};
}

template <typename T>
void launch(T* values, T bias, size_t n, cudaStream_t stream)
{
    dim3 const threads{64U};
    dim3 const blocks{static_cast<unsigned int>((n + threads.x - 1U) / threads.x)};
    relu_bias<T><<<blocks, threads, 0U, stream>>>(values, bias, n);
}

template <typename T, std::enable_if_t<std::is_arithmetic<T>::value, bool> = true>
void profile(std::string const& name)
{
    std::default_random_engine engine{7U};
    std::conditional_t<std::is_integral_v<T>, std::uniform_int_distribution<T>, std::uniform_real_distribution<T>> dist(-9, 9);
    std::vector<T> host(100);
    for (T& v : host) v = dist(engine);
    T* device{nullptr};
    cudaStream_t stream;
    CHECK_CUDA_ERROR(cudaStreamCreate(&stream));
    CHECK_CUDA_ERROR(cudaMalloc(&device, host.size() * sizeof(T)));
    CHECK_CUDA_ERROR(cudaMemcpy(device, host.data(), host.size() * sizeof(T), cudaMemcpyHostToDevice));
    std::function<void(cudaStream_t)> const function{std::bind(launch<T>, device, T(1), host.size(), std::placeholders::_1)};
    bool const timed{measure(function, stream)};
    CHECK_CUDA_ERROR(cudaMemcpy(host.data(), device, host.size() * sizeof(T), cudaMemcpyDeviceToHost));
    std::cout << std::left << std::setw(8) << name << std::right << std::fixed << std::setprecision(3) << std::setfill('.');
    for (size_t i{0}; i < 5; ++i) std::cout << std::setw(9) << host[i];
    std::cout << std::setfill(' ') << ' ' << std::boolalpha << timed << std::endl;
    CHECK_CUDA_ERROR(cudaFree(device));
    CHECK_CUDA_ERROR(cudaStreamDestroy(stream));
}

int main()
{
    std::cout << std::string(20, '=') << std::endl;
    profile<int>("int");
    profile<float>("float");
    profile<double>("double");
}
