// What tensor cores do, for WMMA and for PTX's `mma`. The 32 lanes are 8 groups of 4. Of every 8 rows of A, or columns of
// B, group g holds the g-th, and its lanes take turns along k, a word each. Of the sums, group g holds every 8th row,
// and its lanes take turns along that, two columns each.
#pragma once
#include <bits/prelude.h>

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
    static __device__ Sum at(Word word, int i) { return element; } \
  };
__WS_FORMAT(f16, unsigned, float, 2, from_f16(word >> 16 * i))
__WS_FORMAT(bf16, unsigned, float, 2, __uint_as_float(word >> 16 * i << 16))
__WS_FORMAT(tf32, unsigned, float, 1, __uint_as_float(word & 0xffffe000))
__WS_FORMAT(f64, double, double, 1, word)
__WS_FORMAT(s8, unsigned, int, 4, (int)(word << (24 - 8 * i)) >> 24)
__WS_FORMAT(u8, unsigned, int, 4, word >> 8 * i & 0xff)
__WS_FORMAT(s4, unsigned, int, 8, (int)(word << (28 - 4 * i)) >> 28)
__WS_FORMAT(u4, unsigned, int, 8, word >> 4 * i & 0xf)

inline __device__ float rounded_to_tf32(float value) {
  return isfinite(value) ? __uint_as_float(__float_as_uint(value) + 0x1000 & 0xffffe000) : value;
}

// Where a lane keeps the `step`-th of its `steps` items in the `row`-th of its `rows` rows. Rows go in pairs.
inline __device__ int place(int row, int rows, int step, int steps) { return rows == 1 ? step : row % 2 + 2 * (step + row / 2 * steps); }

// Adds the product of an M x K and a K x N matrix to `sums`.
template <int M, int N, int K, class A, class B>
__device__ void multiply(typename A::Sum *sums, const typename A::Word *a, const typename B::Word *b) {
  constexpr int rows = M / 8, columns = N / 4, steps = K / 4 / A::packed;
  const int group = lane() & 28, pair = (lane() & 3) * 8;
  for (int step = 0; step < steps; step++) {
    for (int turn = 0; turn < 4; turn++) {
      typename A::Word ofRow[rows], ofColumn[columns];
      for (int r = 0; r < rows; r++) ofRow[r] = __shfl_sync(~0u, a[place(r, rows, step, steps)], group + turn);
      for (int c = 0; c < columns; c++) ofColumn[c] = __shfl_sync(~0u, b[c / 2 * steps + step], pair + c % 2 * 4 + turn);
      for (int i = 0; i < A::packed; i++) {
        typename A::Sum x[rows], y[columns];
        for (int r = 0; r < rows; r++) x[r] = A::at(ofRow[r], i);
        for (int c = 0; c < columns; c++) y[c] = B::at(ofColumn[c], i);
        for (int r = 0; r < rows; r++)
          for (int c = 0; c < columns; c++) sums[2 * place(r, rows, c / 2, columns / 2) + c % 2] += x[r] * y[c];
      }
    }
  }
}
}
}
