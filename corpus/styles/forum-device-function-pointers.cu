// Addresses of device functions, fetched through device variables and handed back to a kernel.
#include <cstdio>

template <typename T> using op_t = T (*)(T, T);
template <typename T> __device__ T add(T x, T y) { return x + y; }
template <typename T> __device__ T mul(T x, T y) { return x * y; }
template <typename T> __device__ op_t<T> p_add = add<T>;
template <typename T> __device__ op_t<T> p_mul = mul<T>;

__device__ __noinline__ float halve(float x) { return x / 2; }
__device__ float negate(float x) { return -x; }
__constant__ float (*unary[])(float) = {halve, negate};

template <typename T> __global__ void apply(op_t<T> op, T x, T y) {
  printf("%g\n", (*unary[sizeof(T) == 8])((*op)(x, y)));
}

template <typename T> void test(T x, T y) {
  op_t<T> ops[2];
  cudaMemcpyFromSymbol(&ops[0], p_add<T>, sizeof(op_t<T>));
  cudaMemcpyFromSymbol(&ops[1], p_mul<T>, sizeof(op_t<T>));
  for (auto op : ops) apply<T><<<1, 1>>>(op, x, y);
  cudaDeviceSynchronize();
}

int main() {
  test<int>(2.05, 10.00);
  test(2.5f, 10.f);
  test(2.25, 3.0);
}
