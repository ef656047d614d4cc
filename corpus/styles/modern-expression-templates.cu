// Expression templates that fuse a formula into one kernel.
#include <cstdio>
#include <tuple>

template <class Derived> struct Expr {
  __host__ __device__ const Derived &self() const { return static_cast<const Derived &>(*this); }
};
struct Index : Expr<Index> { __device__ int operator()(int i) const { return i; } };
template <class T> struct Scalar : Expr<Scalar<T>> {
  T value;
  Scalar(T v) : value(v) {}
  __device__ T operator()(int) const { return value; }
};
enum class Op : char { Add = '+', Mul = '*' };
template <Op op, class L, class R> struct Binary : Expr<Binary<op, L, R>> {
  L left;
  R right;
  Binary(const L &l, const R &r) : left(l), right(r) {}
  __device__ auto operator()(int i) const {
    if constexpr (op == Op::Add) return left(i) + right(i);
    else return left(i) * right(i);
  }
};
template <class L, class R> auto operator+(const Expr<L> &l, const Expr<R> &r) { return Binary<Op::Add, L, R>(l.self(), r.self()); }
template <class L, class R> auto operator*(const Expr<L> &l, const Expr<R> &r) { return Binary<Op::Mul, L, R>{l.self(), r.self()}; }

template <class... E> __global__ void evaluate(double *out, E... e) {
  out[threadIdx.x] = (0.0 + ... + e(threadIdx.x));
  if (threadIdx.x == 0) printf("%d terms\n", (int)sizeof...(E));
}

int main() {
  double host[5], *out;
  cudaMalloc(&out, sizeof host);
  Index i;
  auto terms = std::make_tuple(i * i + Scalar(1), Scalar(0.5) * i, Scalar{100L});
  std::apply([=](auto... term) { evaluate<<<1, 5>>>(out, term...); }, terms);
  cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost);
  for (double v : host) printf("%g\n", v);
  printf("%zu %zu\n", sizeof(Index), sizeof(Scalar<int>));
  cudaFree(out);
}
