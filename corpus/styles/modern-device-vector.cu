// A move-only device container, with exceptions for errors and a span for kernels.
#include <array>
#include <iostream>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <utility>
#include <vector>

namespace gpu::detail {
class error : public std::runtime_error {
public:
  error(cudaError_t code, const std::string &where) : std::runtime_error{describe(code, where)}, code_{code} {}
  [[nodiscard]] cudaError_t code() const noexcept { return code_; }
private:
  static std::string describe(cudaError_t code, const std::string &where) {
    std::ostringstream text;
    text << where << ": " << cudaGetErrorName(code);
    return text.str();
  }
  cudaError_t code_;
};
inline void check(cudaError_t code, const char *where) { if (code != cudaSuccess) throw error(code, where); }
}  // namespace gpu::detail

namespace gpu {
template <class T> struct span {
  T *ptr;
  std::size_t n;
  __device__ T &operator[](std::size_t i) const { return ptr[i]; }
  __host__ __device__ constexpr std::size_t size() const { return n; }
};

template <class T> class vector {
  static_assert(std::is_trivially_copyable_v<T>, "device elements are copied as bytes");
  std::unique_ptr<T, decltype(&cudaFree)> data_{nullptr, &cudaFree};
  std::size_t size_ = 0;
public:
  using value_type = T;
  vector() = default;
  template <class Container, class = decltype(std::declval<Container>().data())>
  explicit vector(const Container &host) : size_(std::size(host)) {
    void *raw{};
    detail::check(cudaMalloc(&raw, bytes()), __func__);
    data_.reset(static_cast<T *>(raw));
    detail::check(cudaMemcpy(raw, host.data(), bytes(), cudaMemcpyHostToDevice), __func__);
  }
  vector(vector &&other) noexcept : data_(std::move(other.data_)), size_(std::exchange(other.size_, 0)) {}
  vector &operator=(const vector &) = delete;
  auto bytes() const { return size_ * sizeof(value_type); }
  operator span<T>() { return {data_.get(), size_}; }
  std::vector<T> to_host() const {
    if (!data_) throw std::logic_error("moved from");
    std::vector<T> host(size_);
    detail::check(cudaMemcpy(host.data(), data_.get(), bytes(), cudaMemcpyDeviceToHost), __func__);
    return host;
  }
};
}  // namespace gpu

__global__ void cube(gpu::span<long> v) {
  if (auto i = threadIdx.x; i < v.size()) v[i] *= v[i] * v[i];
}

int main() try {
  gpu::vector<long> first{std::array<long, 4>{{1, -20, 300, 40000}}};
  auto second = std::move(first);
  cube<<<1, 32>>>(second);
  for (auto &&v : second.to_host()) std::cout << v << '\n';
  first.to_host();
} catch (const gpu::detail::error &e) {
  return e.code();
} catch (std::exception const &e) {
  std::cout << "caught: " << e.what() << std::endl;
  return 0;
}
