import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { directedArithmetic } from "../../src/library/cuda/directed-rounding.ts";
import { erfcinv, erfinv } from "../../src/library/cuda/special-functions.ts";
import { erf, erfc } from "../../src/library/libc/special-functions.ts";

const SEEDED = { seed: 90, numRuns: 300 };
const NEAREST = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
  rcp: (a) => 1 / a,
  sqrt: (a) => Math.sqrt(a),
};

function orderedBits(value) {
  const bits = new BigInt64Array(new Float64Array([Math.abs(value)]).buffer)[0];
  return value < 0 ? -bits : bits;
}

describe("directed rounding", () => {
  const DIRECTED_ARITHMETIC = directedArithmetic();

  test.each(Object.keys(NEAREST))("%s down and up are neighbours, and one of them is the nearest", (name) => {
    const double = fc.double({ noNaN: true });
    const property = fc.property(double, double, (a, b) => {
      const nearest = NEAREST[name](a, b);
      const [down, up, inwards] = ["rd", "ru", "rz"].map((mode) => DIRECTED_ARITHMETIC[`${name}.f64.${mode}`](a, b));
      if (Number.isNaN(nearest)) return void expect([down, up, inwards]).toEqual([NaN, NaN, NaN]);
      expect([0n, 1n]).toContain(orderedBits(up) - orderedBits(down));
      expect(nearest === down || nearest === up).toBe(true);
      expect(Math.abs(inwards)).toBe(Math.min(Math.abs(down), Math.abs(up)));
    });
    fc.assert(property, SEEDED);
  });

  test("a product of floats, which a double holds exactly, lies between down and up", () => {
    const float = fc.float({ noNaN: true, noDefaultInfinity: true });
    const property = fc.property(float, float, (a, b) => {
      const [down, up] = ["rd", "ru"].map((mode) => DIRECTED_ARITHMETIC[`mul.f32.${mode}`](a, b));
      expect([Math.fround(down), Math.fround(up)]).toEqual([down, up]);
      expect(down <= a * b && a * b <= up).toBe(true);
      expect(down === up).toBe(Math.fround(a * b) === a * b);
    });
    fc.assert(property, SEEDED);
  });
});

describe("inverse error functions", () => {
  test("erfinv undoes erf", () => {
    const property = fc.property(fc.double({ min: -2, max: 2, noNaN: true }), (x) => {
      expect(erfinv(erf(x))).toBeCloseTo(x, 12);
    });
    fc.assert(property, SEEDED);
  });

  test("erfcinv undoes erfc far into the tail", () => {
    for (let x = 0.25; x < 26; x += 0.75) expect(erfcinv(erfc(x))).toBeCloseTo(x, 12);
  });

  test("they are infinite at the ends of their domains and NaN outside", () => {
    expect([erfinv(-1), erfinv(1.5), erfcinv(2), erfcinv(-0.5)]).toEqual([-Infinity, NaN, -Infinity, NaN]);
  });
});
