import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { demangleType } from "../../src/library/libc/demangle.ts";
import { formatPrintf } from "../../src/library/libc/format.ts";
import { fitInteger, parseInteger, parseReal } from "../../src/library/libc/number-parsing.ts";
import { AdditiveGenerator } from "../../src/library/libc/random.ts";
import { erf, erfc, lgamma, tgamma } from "../../src/library/libc/special-functions.ts";

/** What glibc 2.36 on x86-64 gave for random inputs: one call a line, its fields parted by tabs. */
const recording = readFileSync(new URL("fixtures/glibc.tsv", import.meta.url), "utf8");

function recorded(kind: string) {
  const rows = recording.split("\n").map((line) => line.split("\t"));
  const matching = rows.filter((row) => row[0] === kind).map((row) => row.slice(1));
  expect(matching.length).toBeGreaterThan(20);
  return matching;
}

const numberOf = (text: string) => Number(text.replace("inf", "Infinity"));
const formatBits = (format: string, bits: bigint) =>
  formatPrintf(format, { integer: () => bits, doubleBits: () => bits, string: () => null });

describe("against glibc", () => {
  test("printf gives the same text", () => {
    for (const [format, bits, text] of recorded("printf")) {
      expect(formatBits(`[${format}]`, BigInt(`0x${bits}`)), `${format} of ${bits}`).toBe(text);
    }
  });

  test("strtod and strtof give the same values and ends", () => {
    for (const [text, length, double, float] of recorded("strtod")) {
      expect(parseReal(text, "f64"), text).toMatchObject({ value: numberOf(double), length: Number(length) });
      expect(parseReal(text, "f32").value, text).toBe(numberOf(float));
    }
  });

  test("the error and gamma functions agree to 13 digits", () => {
    for (const row of recorded("special")) {
      const [x, ...values] = row.map(numberOf);
      [erf, erfc, tgamma, lgamma].forEach((compute, index) => {
        // Near its zeros, lgamma is only that close in absolute terms.
        const scale = Math.max(Math.abs(values[index]), compute === lgamma ? 1 : 0);
        expect(Math.abs(compute(x) - values[index]), `${compute.name}(${x})`).toBeLessThanOrEqual(scale * 1e-13);
      });
    }
  });

  test("rand starts with the same numbers", () => {
    const generator = new AdditiveGenerator(1);
    expect([generator.next(), generator.next(), generator.next()]).toEqual([1804289383, 846930886, 1681692777]);
  });
});

test("printf keeps what it does not understand, and bounds a huge field", () => {
  expect(formatBits("%y %s %.2s| 100%", 0n)).toBe("%y (null) | 100");
  expect(formatBits("%2000000000d", 1n).length).toBeLessThan(2e7);
});

test.each([
  ["0x", 0, 0n, 1],
  ["077", 0, 63n, 3],
  ["-", 10, 0n, 0],
  ["zz!", 36, 1295n, 2],
  ["-99999999999999999999", 10, -(2n ** 63n), 21],
])("strtol of %s in base %i", (text, base, value, length) => {
  expect(fitInteger(parseInteger(text, base), 8, true)).toMatchObject({ value, length });
});

test.each([
  ["St13runtime_error", "std::runtime_error"],
  ["PKc", "char const*"],
  ["N3gpu5ErrorIiEE", "gpu::Error<int>"],
  ["A3_i", "A3_i"],
])("the uncaught type %s is named %s", (mangled, name) => {
  expect(demangleType(mangled)).toBe(name);
});
