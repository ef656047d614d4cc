import { expect, test } from "vitest";
import { fromHalf, toHalf } from "../../src/ir/operations/support.ts";
import { multiplyInHalves } from "../../src/library/optional/cublas/matrix.ts";

const inHalf = (value) => fromHalf(toHalf(value, "rn"));

// The scales give subnormal sums, ordinary ones, and some that overflow.
test.each([2 ** -11, 1, 150])("sums are rounded to half precision after every 16 terms, at a scale of %d", (scale) => {
  const [m, n, k] = [9, 7, 40];
  const [a, b] = [m * k, k * n].map((length) =>
    Float32Array.from({ length }, (_, at) => inHalf((scale * Math.round(8 * Math.sin(at * length))) / 8)),
  );
  const expected = Float32Array.from({ length: m * n }, (_, at) => {
    let sum = 0;
    for (let term = 0; term < k; term++) {
      sum += a[term * m + (at % m)] * b[Math.floor(at / m) * k + term];
      if (term % 16 === 15 || term === k - 1) sum = inHalf(sum) + 0;
    }
    return sum;
  });
  expect(multiplyInHalves({ rows: m, columns: k, re: a }, { rows: k, columns: n, re: b }).re).toEqual(expected);
});
