// Fragments are laid out as product.h says. Loads and stores order the warp's accesses, as `__syncwarp` does.
#pragma once
#include <bits/wmma/product.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

namespace nvcuda {
namespace wmma {
struct row_major;
struct col_major;
struct matrix_a;
struct matrix_b;
struct accumulator;
enum layout_t { mem_row_major, mem_col_major };
namespace precision {
struct tf32;
}
inline __device__ float __float_to_tf32(float value) { return __ws::tensor::rounded_to_tf32(value); }

// `put` takes an element out of a word, and `bits` gives its share of one.
template <class T> struct __element;
#define __WS_ELEMENT(T, Stored, format, fromWord, toWord) \
  template <> struct __element<T> { \
    typedef Stored Type; \
    typedef __ws::tensor::format Format; \
    static __device__ void put(Stored &x, Format::Word word, int i) { fromWord; } \
    static __device__ Format::Word bits(const Stored &x, int i) { return toWord; } \
  };
__WS_ELEMENT(__half, __half, f16, x.__x = word >> 16 * i, (unsigned)x.__x << 16 * i)
__WS_ELEMENT(__nv_bfloat16, __nv_bfloat16, bf16, x.__x = word >> 16 * i, (unsigned)x.__x << 16 * i)
__WS_ELEMENT(signed char, signed char, s8, x = word >> 8 * i, (x & 0xffu) << 8 * i)
__WS_ELEMENT(unsigned char, unsigned char, u8, x = word >> 8 * i, (unsigned)x << 8 * i)
__WS_ELEMENT(precision::tf32, float, tf32, x = __uint_as_float(word), __float_as_uint(x))
__WS_ELEMENT(double, double, f64, x = word, x)

template <class T, int Count> struct __align__(8) __elements {
  typedef T element_type;
  typedef T storage_element_type;
  enum { num_elements = Count, num_storage_elements = Count };
  T x[Count];
};

template <int M, int N, int K, class T> inline constexpr bool __has_shape =
    __is_same(T, double) ? M == 8 && N == 8 && K == 4
    : __is_same(T, precision::tf32) ? M == 16 && N == 16 && K == 8
    : K == 16 && M * N == 256 && (M == 8 || M == 16 || M == 32);

// A fragment of `half` always has 16 elements, and repeats its first ones to fill them.
template <class Use, int M, int N, int K, class T, class Layout = void>
class fragment : public __elements<typename __element<T>::Type, __is_same(T, __half) ? 16 : (__is_same(Use, matrix_a) ? M : N) * K / 32> {
  static_assert(__has_shape<M, N, K, T>, "tensor cores have no fragment of this shape and type");
  static_assert(!__is_same(Layout, void), "a fragment of matrix_a or matrix_b needs row_major or col_major");

public:
  typedef typename __element<T>::Format __Format;
  static constexpr int __rows = (__is_same(Use, matrix_a) ? M : N) / 8, __steps = K / 4 / __Format::packed;

  __device__ void __pack(typename __Format::Word *words) const {
    for (int w = 0; w < __rows * __steps; w++) {
      words[w] = __element<T>::bits(this->x[w * __Format::packed], 0);
      for (int i = 1; i < __Format::packed; i++) words[w] += __element<T>::bits(this->x[w * __Format::packed + i], i);
    }
  }
};

template <int M, int N, int K, class T> class fragment<accumulator, M, N, K, T, void> : public __elements<T, M * N / 32> {
public:
  // How far into the matrix this lane's i-th element is. The hardware holds 8x32 as 32x8, transposed.
  static __device__ unsigned __offset(int i, unsigned stride, layout_t layout) {
    constexpr int rows = M < N ? N / 8 : M / 8, steps = M < N ? M / 8 : N / 8;
    unsigned lane = __ws::tensor::lane();
    unsigned row = lane / 4 + 8 * (rows == 1 ? 0 : i / 2 % 2 + i / (4 * steps) * 2), column = lane % 4 * 2 + i % 2 + i / 4 % steps * 8;
    return (layout == mem_row_major) == (M >= N) ? row * stride + column : column * stride + row;
  }
};

template <class Fragment> __device__ void fill_fragment(Fragment &filled, const typename Fragment::element_type &value) {
  for (int i = 0; i < Fragment::num_elements; i++) filled.x[i] = value;
}

template <class Use, int M, int N, int K, class T, class Layout>
__device__ void load_matrix_sync(fragment<Use, M, N, K, T, Layout> &loaded, const typename __element<T>::Type *from, unsigned stride) {
  typedef fragment<Use, M, N, K, T, Layout> Fragment;
  constexpr int rows = Fragment::__rows, steps = Fragment::__steps, packed = Fragment::__Format::packed;
  // The factor with more rows is the one that `multiply` takes first.
  constexpr bool isFirst = __is_same(Use, matrix_a) == (M >= N);
  const unsigned lane = __ws::tensor::lane();
  __syncwarp();
  for (int r = 0; r < rows; r++) {
    for (int step = 0; step < steps; step++) {
      const unsigned row = lane / 4 + 8 * r, k = (lane % 4 + 4 * step) * packed;
      const int first = (isFirst ? __ws::tensor::place(r, rows, step, steps) : r * steps + step) * packed;
      if constexpr (__is_same(Use, matrix_a) == __is_same(Layout, row_major)) {
        const auto word = *(const typename Fragment::__Format::Word *)(from + (row * stride + k));
        for (int i = 0; i < packed; i++) __element<T>::put(loaded.x[first + i], word, i);
      } else {
        for (int i = 0; i < packed; i++) loaded.x[first + i] = from[(k + i) * stride + row];
      }
    }
  }
  for (int i = rows * steps * packed; i < Fragment::num_elements; i++) loaded.x[i] = loaded.x[i - rows * steps * packed];
  __syncwarp();
}

template <int M, int N, int K, class T>
__device__ void load_matrix_sync(fragment<accumulator, M, N, K, T> &loaded, const T *from, unsigned stride, layout_t layout) {
  __syncwarp();
  for (int i = 0; i < M * N / 32; i++) loaded.x[i] = from[loaded.__offset(i, stride, layout)];
  __syncwarp();
}

template <int M, int N, int K, class T>
__device__ void store_matrix_sync(T *to, const fragment<accumulator, M, N, K, T> &stored, unsigned stride, layout_t layout) {
  __syncwarp();
  for (int i = 0; i < M * N / 32; i++) to[stored.__offset(i, stride, layout)] = stored.x[i];
  __syncwarp();
}

template <int M, int N, int K, class D, class T, class LayoutA, class LayoutB, class C>
__device__ void mma_sync(fragment<accumulator, M, N, K, D> &d, const fragment<matrix_a, M, N, K, T, LayoutA> &a,
                         const fragment<matrix_b, M, N, K, T, LayoutB> &b, const fragment<accumulator, M, N, K, C> &c,
                         bool saturates = false) {
  typedef typename __element<T>::Format Format;
  typedef typename Format::Sum Sum;
  constexpr bool isInteger = __is_same(Sum, int);
  static_assert(__is_same(D, Sum) || (__is_same(D, __half) && __is_same(T, __half)), "this accumulator's type does not go with the factors' type");
  typename Format::Word left[M * K / 32 / Format::packed], right[N * K / 32 / Format::packed];
  Sum sums[M * N / 32];
  a.__pack(left);
  b.__pack(right);
  for (int i = 0; i < M * N / 32; i++) sums[i] = isInteger ? Sum() : (Sum)c.x[i];
  if constexpr (M >= N) __ws::tensor::multiply<M, N, K, Format, Format>(sums, left, right);
  else __ws::tensor::multiply<N, M, K, Format, Format>(sums, right, left);
  for (int i = 0; i < M * N / 32; i++) {
    if constexpr (isInteger) {
      long long sum = (long long)sums[i] + c.x[i];
      d.x[i] = saturates ? max(min(sum, 0x7fffffffll), -0x80000000ll) : sum;
    } else {
      d.x[i] = sums[i];
    }
  }
}
}
}
