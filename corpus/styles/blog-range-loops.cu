// Grid-stride loops as range-for, over a hand-written iterator.
#include <cstdio>
#include <type_traits>

template <typename T>
struct step_range {
  struct iterator {
    T at, step;
    __device__ T operator*() const { return at; }
    __device__ iterator &operator++() { at += step; return *this; }
    __device__ bool operator!=(iterator const &other) const { return at < other.at; }
  };
  __device__ step_range(T first, T last, T step) : first_{first, step}, last_{last, step} {}
  __device__ iterator begin() const { return first_; }
  __device__ iterator end() const { return last_; }
private:
  iterator first_, last_;
};

template <typename T, typename = typename std::enable_if<std::is_integral<T>::value>::type>
__device__ auto grid_stride(T n) -> step_range<T> {
  return step_range<T>(blockDim.x * blockIdx.x + threadIdx.x, n, gridDim.x * blockDim.x);
}

template <typename T, typename Predicate>
__device__ void count_if(int *count, T *data, int n, Predicate p) {
  for (auto i : grid_stride(n))
    if (p(data[i])) atomicAdd(count, 1);
}

__global__ void vowels(int *count, const char *text, int n) {
  const char letters[]{'a', 'e', 'i', 'o', 'u'};
  count_if(count, text, n, [&](char c) {
    for (const auto x : letters)
      if (c == x) return true;
    return false;
  });
}

template <typename... Arguments>
void launch(void (*kernel)(Arguments...), Arguments... args) {
  int minGrid, block;
  cudaOccupancyMaxPotentialBlockSize(&minGrid, &block, kernel, 0, 64);
  kernel<<<2, block>>>(args...);
}

int main() {
  const char text[] = "a quick survey of every idiom would outgrow any single source file, "
                      "so this sentence is only long enough to need more than one stride of the grid";
  char *d_text; int *d_count, count = 0;
  cudaMalloc(&d_text, sizeof text);
  cudaMalloc(&d_count, sizeof count);
  cudaMemcpy(d_text, text, sizeof text, cudaMemcpyHostToDevice);
  cudaMemset(d_count, 0, sizeof count);
  launch(vowels, d_count, const_cast<const char *>(d_text), int(strlen(text)));
  cudaMemcpy(&count, d_count, sizeof count, cudaMemcpyDeviceToHost);
  printf("%d vowels\n", count);
  cudaFree(d_text); cudaFree(d_count);
}
