// What tensor cores do, for WMMA and for PTX's `mma`. The 32 lanes are 8 groups of 4. Of every 8 rows of A, or columns of
// B, group g holds the g-th, and its lanes take turns along k, a word each. Of the sums, group g holds every 8th row,
// and its lanes take turns along that, two columns each.
// Packs stand where loops might, so that every index is a constant and fragments stay in registers.
#pragma once
#include <bits/prelude.h>
#include <utility>

namespace __ws {
namespace tensor {
__device__ int lane() __asm__("laneid");
__device__ float from_f16(unsigned short bits) __asm__("convert.f32.f16");
__device__ unsigned short to_f16(float value) __asm__("convert_rn.f16.f32");

// A format packs so many elements into a word, and `at` takes one out.
#define __WS_FORMAT(Name, WordType, SumType, count, element) \
  struct Name { \
    typedef WordType Word; \
    typedef SumType Sum; \
    static constexpr int packed = count; \
    template <int i> static __device__ Sum at(Word word) { return element; } \
  };
__WS_FORMAT(f16, unsigned, float, 2, from_f16(i ? word >> 16 : word))
__WS_FORMAT(bf16, unsigned, float, 2, __uint_as_float(i ? word & 0xffff0000 : word << 16))
__WS_FORMAT(tf32, unsigned, float, 1, __uint_as_float(word & 0xffffe000))
__WS_FORMAT(f64, double, double, 1, word)
__WS_FORMAT(s8, unsigned, int, 4, (int)(word << (24 - 8 * i)) >> 24)
__WS_FORMAT(u8, unsigned, int, 4, word >> 8 * i & 0xff)
__WS_FORMAT(s4, unsigned, int, 8, (int)(word << (28 - 4 * i)) >> 28)
__WS_FORMAT(u4, unsigned, int, 8, word >> 4 * i & 0xf)

inline __device__ float rounded_to_tf32(float value) {
  return isfinite(value) ? __uint_as_float(__float_as_uint(value) + 0x1000 & 0xffffe000) : value;
}

template <int... I> using Indices = std::integer_sequence<int, I...>;
template <int Count> using UpTo = std::make_integer_sequence<int, Count>;

// A lane has `Steps` items in each of `Rows` rows, and keeps them with the rows in pairs. These give the place of an
// item, and the row and the step of a place.
template <int Row, int Rows, int Step, int Steps> inline constexpr int place = Rows == 1 ? Step : Row % 2 + 2 * (Step + Row / 2 * Steps);
template <int Place, int Rows, int Steps> inline constexpr int row_at = Rows == 1 ? 0 : Place % 2 + Place / (2 * Steps) * 2;
template <int Place, int Rows, int Steps> inline constexpr int step_at = Rows == 1 ? Place : Place / 2 % Steps;

template <class A, class B, class Rows, class Columns, class Sums, class Steps, class Parts> struct Product;
template <class A, class B, int... R, int... C, int... S, int... Step, int... Part>
struct Product<A, B, Indices<R...>, Indices<C...>, Indices<S...>, Indices<Step...>, Indices<Part...>> {
  typedef typename A::Sum Sum;
  typedef typename A::Word Word;
  static constexpr int rows = sizeof...(R), columns = sizeof...(C), steps = sizeof...(Step);

  template <int P> static __device__ void add_part(Sum *sums, const Word *ofRow, const Word *ofColumn) {
    const Sum x[] = {A::template at<P>(ofRow[R])...}, y[] = {B::template at<P>(ofColumn[C])...};
    ((sums[S] += x[row_at<S / 2, rows, columns / 2>] * y[2 * step_at<S / 2, rows, columns / 2> + S % 2]), ...);
  }
  template <int K> static __device__ void add_step(Sum *sums, const Word *a, const Word *b) {
    for (unsigned group = lane() & 28, pair = (lane() & 3) * 8, turn = 0; turn < 4; turn++) {
      const Word ofRow[] = {__shfl_sync(~0u, a[place<R, rows, K, steps>], group + turn)...};
      const Word ofColumn[] = {__shfl_sync(~0u, b[C / 2 * steps + K], pair + C % 2 * 4 + turn)...};
      (add_part<Part>(sums, ofRow, ofColumn), ...);
    }
  }
  static __device__ void add(Sum *sums, const Word *a, const Word *b) { (add_step<Step>(sums, a, b), ...); }
};

// Adds the product of an M x K and a K x N matrix to `sums`.
template <int M, int N, int K, class A, class B>
__device__ void multiply(typename A::Sum *sums, const typename A::Word *a, const typename B::Word *b) {
  Product<A, B, UpTo<M / 8>, UpTo<N / 4>, UpTo<M * N / 32>, UpTo<K / 4 / A::packed>, UpTo<A::packed>>::add(sums, a, b);
}
}
}
