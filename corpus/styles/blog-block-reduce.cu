// A block reduction with a static shared array in a device function, and a double atomic made of compare-and-swap.
#include <stdio.h>
#include <float.h>
#define FULL_MASK 0xffffffff

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 600
#else
__device__ double atomicAdd(double *address, double val);
#endif

__device__ static double atomicMul(double *address, double val) {
  unsigned long long int *as_ull = (unsigned long long int *)address;
  unsigned long long int old = atomicOr(as_ull, 0ull), assumed;
  do {
    assumed = old;
    old = atomicCAS(as_ull, assumed, __double_as_longlong(val * __longlong_as_double(assumed)));
  } while (assumed != old);
  return __longlong_as_double(old);
}

template <typename T> struct MaxOp { __device__ __forceinline__ T operator()(const T &a, const T &b) const { return max(a, b); } static constexpr T identity = -FLT_MAX; };
template <typename T> struct SumOp { __device__ __forceinline__ T operator()(const T &a, const T &b) const { return a + b; } static constexpr T identity{}; };

template <template <typename> class Op, typename T>
__inline__ __device__ T warpReduce(T val) {
  for (int offset = warpSize / 2; offset > 0; offset >>= 1) val = Op<T>()(val, __shfl_xor_sync(FULL_MASK, val, offset));
  return val;
}

template <template <typename> class Op, typename T>
__inline__ __device__ T blockReduce(T val) {
  static __shared__ T shared[32];
  int lane = threadIdx.x % warpSize, wid = threadIdx.x >> 5;
  val = warpReduce<Op>(val);
  if (lane == 0) shared[wid] = val;
  __syncthreads();
  return warpReduce<Op, T>((lane < blockDim.x / warpSize) ? shared[lane] : Op<T>::identity);
}

__device__ double results[2] = {0.0, 1.0};

__global__ void stats() {
  float x = (threadIdx.x * 7 + blockIdx.x) % 11;
  double sum = blockReduce<SumOp>((double)x);
  float top = blockReduce<MaxOp>(x + blockIdx.x);
  if (!threadIdx.x) { atomicAdd(results, sum); atomicMul(results + 1, top); }
}

int main() {
  double h[2];
  stats<<<3, 96>>>();
  cudaMemcpyFromSymbol(h, results, sizeof(h), 0, cudaMemcpyDeviceToHost);
  printf("sum %g, product of maxima %g\n", h[0], h[1]);
}
