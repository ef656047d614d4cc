import { expect, test } from "vitest";
import { addToOdd } from "../../src/ir/operations/support.ts";
import { realProduct } from "../../src/library/optional/cublas/real-product.ts";

// The first is too small for WebAssembly. The others end inside a tile, and the last has several blocks of rows.
const SIZES = [
  [5, 3, 7],
  [67, 70, 61],
  [3, 301, 300],
  [150, 6, 1000],
];

test.each(SIZES)("a product of %i rows, %i columns and %i terms has the bits of a plain kernel's", (m, n, k) => {
  for (const Numbers of [Float32Array, Float64Array]) {
    const [a, b] = [m * k, k * n].map((length) => Numbers.from({ length }, (_, at) => Math.sin(at + length)));
    const expected = Numbers.from({ length: m * n }, (_, at) => {
      let sum = 0;
      for (let term = 0; term < k; term++) {
        const product = a[term * m + (at % m)] * b[Math.floor(at / m) * k + term];
        sum = Numbers === Float32Array ? Math.fround(addToOdd(product, sum)) : sum + product;
      }
      return sum;
    });
    expect(realProduct(a, b, m, n, k)).toEqual(expected);
  }
});
