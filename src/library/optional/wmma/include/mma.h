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
    template <int i> static __device__ void put(Stored &x, Format::Word word) { fromWord; } \
    template <int i> static __device__ Format::Word bits(const Stored &x) { return toWord; } \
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

template <int... I> using __Each = __ws::tensor::Indices<I...>;
template <int Count> using __UpTo = __ws::tensor::UpTo<Count>;

// A fragment of `half` always has 16 elements, and repeats its first ones to fill them.
template <class Use, int M, int N, int K, class T, class Layout = void>
class fragment : public __elements<typename __element<T>::Type, __is_same(T, __half) ? 16 : (__is_same(Use, matrix_a) ? M : N) * K / 32> {
  static_assert(__has_shape<M, N, K, T>, "tensor cores have no fragment of this shape and type");
  static_assert(!__is_same(Layout, void), "a fragment of matrix_a or matrix_b needs row_major or col_major");
  typedef __element<T> Element;
  typedef typename Element::Format::Word Word;
  static constexpr int packed = Element::Format::packed, rows = (__is_same(Use, matrix_a) ? M : N) / 8, steps = K / 4 / packed;
  // The factor with more rows is the one that `multiply` takes first.
  static constexpr bool isFirst = __is_same(Use, matrix_a) == (M >= N);
  static constexpr bool runsAlongK = __is_same(Use, matrix_a) == __is_same(Layout, row_major);

  template <int W, int... P> __device__ void load_word(const typename Element::Type *own, unsigned stride, __Each<P...>) {
    constexpr unsigned row = 8 * (isFirst ? __ws::tensor::row_at<W, rows, steps> : W / steps);
    constexpr unsigned k = 4 * packed * (isFirst ? __ws::tensor::step_at<W, rows, steps> : W % steps);
    if constexpr (runsAlongK) {
      const Word word = *(const Word *)(own + (row * stride + k));
      (Element::template put<P>(this->x[W * packed + P], word), ...);
    } else {
      (Element::template put<0>(this->x[W * packed + P], Element::template bits<0>(own[(k + P) * stride + row])), ...);
    }
  }
  template <int W, int... P> __device__ Word word(__Each<P...>) const { return (... + Element::template bits<P>(this->x[W * packed + P])); }

public:
  static constexpr int __words = rows * steps, __repeated = fragment::num_elements - __words * packed;

  template <int... W, int... I> __device__ void __load(const typename Element::Type *from, unsigned stride, __Each<W...>, __Each<I...>) {
    const unsigned row = __ws::tensor::lane() >> 2, k = (__ws::tensor::lane() & 3) * packed;
    const typename Element::Type *own = from + (runsAlongK ? row * stride + k : k * stride + row);
    (load_word<W>(own, stride, __UpTo<packed>()), ...);
    ((this->x[__words * packed + I] = this->x[I]), ...);
  }
  template <int W> __device__ Word __word() const { return word<W>(__UpTo<packed>()); }
};

template <int M, int N, int K, class T> class fragment<accumulator, M, N, K, T, void> : public __elements<T, M * N / 32> {
  // The hardware holds 8x32 as 32x8, transposed.
  static constexpr int rows = (M < N ? N : M) / 8, steps = (M < N ? M : N) / 8;

  template <int I> static __device__ unsigned offset(unsigned down, unsigned across) {
    return ((__ws::tensor::lane() >> 2) + 8 * __ws::tensor::row_at<I / 2, rows, steps>) * down +
           ((__ws::tensor::lane() & 3) * 2 + (I % 2 + 8 * __ws::tensor::step_at<I / 2, rows, steps>)) * across;
  }

public:
  template <int... I> __device__ void __load(const T *from, unsigned stride, layout_t layout, __Each<I...>) {
    const unsigned down = (layout == mem_row_major) == (M >= N) ? stride : 1, across = stride + 1 - down;
    ((this->x[I] = from[offset<I>(down, across)]), ...);
  }
  template <int... I> __device__ void __store(T *to, unsigned stride, layout_t layout, __Each<I...>) const {
    const unsigned down = (layout == mem_row_major) == (M >= N) ? stride : 1, across = stride + 1 - down;
    ((to[offset<I>(down, across)] = this->x[I]), ...);
  }
};

template <class T, int... I> __device__ void __fill(T *x, T value, __Each<I...>) { ((x[I] = value), ...); }
template <class Fragment> __device__ void fill_fragment(Fragment &filled, const typename Fragment::element_type &value) {
  __fill(filled.x, value, __UpTo<Fragment::num_elements>());
}

template <class Use, int M, int N, int K, class T, class Layout>
__device__ void load_matrix_sync(fragment<Use, M, N, K, T, Layout> &loaded, const typename __element<T>::Type *from, unsigned stride) {
  typedef fragment<Use, M, N, K, T, Layout> Fragment;
  __syncwarp(), loaded.__load(from, stride, __UpTo<Fragment::__words>(), __UpTo<Fragment::__repeated>()), __syncwarp();
}

template <int M, int N, int K, class T>
__device__ void load_matrix_sync(fragment<accumulator, M, N, K, T> &loaded, const T *from, unsigned stride, layout_t layout) {
  __syncwarp(), loaded.__load(from, stride, layout, __UpTo<M * N / 32>()), __syncwarp();
}

template <int M, int N, int K, class T>
__device__ void store_matrix_sync(T *to, const fragment<accumulator, M, N, K, T> &stored, unsigned stride, layout_t layout) {
  __syncwarp(), stored.__store(to, stride, layout, __UpTo<M * N / 32>()), __syncwarp();
}

inline __device__ int __integer_sum(long long sum, bool saturates) { return saturates ? max(min(sum, 0x7fffffffll), -0x80000000ll) : sum; }

template <int M, int N, int K, class Format, class D, class A, class B, class C, int... WA, int... WB, int... S>
__device__ void __multiply(D *d, const A &a, const B &b, const C *c, bool saturates, __Each<WA...>, __Each<WB...>, __Each<S...>) {
  typedef typename Format::Sum Sum;
  const typename Format::Word first[] = {a.template __word<WA>()...}, second[] = {b.template __word<WB>()...};
  Sum sums[] = {(__is_same(Sum, int) ? Sum() : (Sum)c[S])...};
  __ws::tensor::multiply<M, N, K, Format, Format>(sums, first, second);
  if constexpr (__is_same(Sum, int)) ((d[S] = __integer_sum((long long)sums[S] + c[S], saturates)), ...);
  else ((d[S] = sums[S]), ...);
}

template <int M, int N, int K, class D, class T, class LayoutA, class LayoutB, class C>
__device__ void mma_sync(fragment<accumulator, M, N, K, D> &d, const fragment<matrix_a, M, N, K, T, LayoutA> &a,
                         const fragment<matrix_b, M, N, K, T, LayoutB> &b, const fragment<accumulator, M, N, K, C> &c,
                         bool saturates = false) {
  typedef typename __element<T>::Format Format;
  static_assert(__is_same(D, typename Format::Sum) || (__is_same(D, __half) && __is_same(T, __half)),
                "this accumulator's type does not go with the factors' type");
  typedef __UpTo<M * K / 32 / Format::packed> OfA;
  typedef __UpTo<N * K / 32 / Format::packed> OfB;
  if constexpr (M >= N) __multiply<M, N, K, Format>(d.x, a, b, c.x, saturates, OfA(), OfB(), __UpTo<M * N / 32>());
  else __multiply<N, M, K, Format>(d.x, b, a, c.x, saturates, OfB(), OfA(), __UpTo<M * N / 32>());
}
}
}
