import fc from "fast-check";
import { expect, test } from "vitest";
import { power } from "../../src/ir/operations/power.ts";

test("each power of ten is the number that its literal is", () => {
  // 1e23 lies exactly between two doubles, and glibc too gives the other one.
  for (let exponent = -280; exponent <= 280; exponent++)
    if (exponent !== 23) expect(power(10, exponent)).toBe(Number(`1e${exponent}`));
});

test("a whole power is the double nearest to the exact one", () => {
  const property = fc.property(fc.integer({ min: -999, max: 999 }), fc.integer({ min: 0, max: 90 }), (a, b) => {
    const exact = BigInt(a) ** BigInt(b);
    const distance = (value) => Math.abs(Number(BigInt(value) - exact));
    expect(distance(power(a, b))).toBe(distance(Number(exact)));
  });
  fc.assert(property, { seed: 10, numRuns: 500 });
});

test.each([
  [1, NaN, 1],
  [-1, Infinity, 1],
  [NaN, 0, 1],
  [7, 0, 1],
  [0.5, Infinity, 0],
  [-0, -3, -Infinity],
  [-8, 1 / 3, NaN],
  [2, -1074, Number.MIN_VALUE],
  [10, 400, Infinity],
])("pow(%d, %d) is %d", (a, b, expected) => expect(power(a, b)).toBe(expected));
