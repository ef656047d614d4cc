import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyFormula } from "../../src/ir/operations/lane-code.ts";
import * as support from "../../src/ir/operations/support.ts";
import { formulaFor } from "../../src/ir/operations/definition.ts";
import { OPERATIONS } from "../../src/machine/lane-loops.generated.ts";

/** An operation as a function of numbers, and of bigints for `i64`. */
function operation(name, side = "device") {
  const definition = OPERATIONS.get(name);
  const operands = definition.operands.map((_, index) => [`args[${index}][0]`, `args[${index}][1]`]);
  const body = applyFormula(formulaFor(definition, side), operands, ["out[0]", "out[1]"]);
  const run = new Function("support", "args", `const out = []; ${body} return out;`);
  const halves = (value) => (typeof value === "bigint" ? [support.splitBigint(value), support.highHalf[0]] : [value]);
  return (...args) => {
    const [low, high] = run(support, args.map(halves));
    if (definition.result.startsWith("i")) expect([low, high ?? 0]).toEqual([low | 0, high | 0]);
    return definition.result === "i64" ? support.joinHalves(low, high, true) : low;
  };
}

const EXACT = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => (b === 0n ? -1n : a / b),
  rem: (a, b) => (b === 0n ? -1n : a % b),
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  min: (a, b) => (a < b ? a : b),
  max: (a, b) => (a > b ? a : b),
  mulhi: (a, b, bits) => (a * b) >> BigInt(bits),
  eq: (a, b) => BigInt(a === b),
  ne: (a, b) => BigInt(a !== b),
  lt: (a, b) => BigInt(a < b),
  le: (a, b) => BigInt(a <= b),
  gt: (a, b) => BigInt(a > b),
  ge: (a, b) => BigInt(a >= b),
};

describe.each([32, 64])("%i-bit integers agree with BigInt", (bits) => {
  const value = fc
    .tuple(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), fc.nat(63))
    .map(([whole, shift]) => BigInt.asIntN(bits, whole >> BigInt(shift)));
  const register = (whole) => (bits === 32 ? Number(whole) : whole);
  const kinds = { [`i${bits}`]: (whole) => whole, [`u${bits}`]: (whole) => BigInt.asUintN(bits, whole) };
  const check = (property) => fc.assert(property, { seed: 1, numRuns: 400 });

  for (const [kind, read] of Object.entries(kinds)) {
    test.each(Object.keys(EXACT).filter((name) => OPERATIONS.has(`${name}.${kind}`)))(`%s.${kind}`, (name) => {
      const ours = operation(`${name}.${kind}`);
      check(
        fc.property(value, value, (a, b) => {
          expect(BigInt(ours(register(a), register(b)))).toBe(BigInt.asIntN(bits, EXACT[name](read(a), read(b), bits)));
        }),
      );
    });

    test.each(["device", "host"])(`shifts of ${kind} on the %s`, (side) => {
      const [left, right] = [operation(`shl.i${bits}`, side), operation(`shr.${kind}`, side)];
      check(
        fc.property(value, fc.nat(80), (a, count) => {
          const effective = BigInt(side === "host" ? count % bits : count);
          expect(BigInt(left(register(a), count))).toBe(BigInt.asIntN(bits, a << effective));
          expect(BigInt(right(register(a), count))).toBe(BigInt.asIntN(bits, read(a) >> effective));
        }),
      );
    });
  }
});

test.each(["div.i64", "rem.i64", "div.u64", "rem.u64"])(
  "%s is exact next to powers of two and to multiples",
  (name) => {
    const ours = operation(name);
    const read = (whole) => (name.endsWith("u64") ? BigInt.asUintN(64, whole) : BigInt.asIntN(64, whole));
    const near = (whole) => [whole - 1n, whole, whole + 1n];
    const edges = [1n, 31n, 32n, 50n, 53n, 62n, 63n].flatMap((bit) => [...near(1n << bit), ...near(-(1n << bit))]);
    for (const b of [...edges, 1000003n].map(read)) {
      for (const a of [...edges, ...near((read(-1n) / b) * b), ...near(((2n ** 63n - 1n) / b) * b)].map(read)) {
        expect(read(ours(a, b)), `${a}, ${b}`).toBe(read(EXACT[name.slice(0, 3)](a, b)));
      }
    }
  },
);

test("division by zero traps on the host", () => {
  expect(() => operation("div.i32", "host")(1, 0)).toThrow(support.DivisionTrap);
  expect(() => operation("rem.u64", "host")(1n, 0n)).toThrow(support.DivisionTrap);
});

test("a fused multiply-add rounds once", () => {
  const whole = fc.bigInt(-(2n ** 53n), 2n ** 53n);
  const fma = operation("fma.f64");
  fc.assert(
    fc.property(whole, whole, whole, fc.nat(60), (a, b, c, shift) => {
      const addend = c << BigInt(shift);
      expect(fma(Number(a), Number(b), Number(addend)) + 0).toBe(Number(a * b + addend));
    }),
    { seed: 1, numRuns: 2000 },
  );
  // The double nearest to the exact result lies halfway between two floats.
  expect(operation("fma.f32")(1 + 2 ** -12, 1 + 2 ** -12, 2 ** -80)).toBe(1 + 2 ** -11 + 2 ** -23);
});

test.each([
  [
    "an operand too large to split",
    [2 ** 1000 * (1 + 2 ** -30), 1 + 2 ** -30, -(2 ** 1000) * (1 + 2 ** -29)],
    2 ** 940,
  ],
  ["a product that overflows alone", [2 ** 1023, 2, -(2 ** 1023)], 2 ** 1023],
  ["an infinite addend", [2 ** 1023, 2, -Infinity], -Infinity],
  ["a sum that overflows", [2 ** 1023, 1, 2 ** 1023], Infinity],
  ["a product that would round to 0 alone", [2 ** -1074, 0.5, 2 ** -1074], 2 ** -1073],
  ["a tie among the subnormals", [2 ** -1074, 0.5, 2 ** -1073], 2 ** -1073],
  ["a negative result that rounds to 0", [2 ** -1074, -0.25, 0], -0],
])("a fused multiply-add of doubles is exact for %s", (_, args, expected) => {
  expect(operation("fma.f64")(...args)).toBe(expected);
});

test.each([
  ["convert.i32.f32", "device", [3e9], 2147483647],
  ["convert.i32.f32", "host", [3e9], -2147483648],
  ["convert.i32.f32", "device", [NaN], 0],
  ["convert.u32.f32", "device", [-2.5], 0],
  ["convert.u32.f64", "host", [-2.5], -2],
  ["convert.i64.f64", "device", [-2.5], -2n],
  ["convert.u64.f64", "device", [1e30], -1n],
  ["convert.f32.i64", "device", [2n ** 60n + 2n ** 36n + 1n], 2 ** 60 + 2 ** 37],
  ["convert_rn.i32.f32", "device", [2.5], 2],
  ["convert_rz.f32.i32", "device", [16777219], 16777218],
  ["convert_rd.f32.i32", "device", [-16777217], -16777218],
  ["convert_ru.f32.f64", "device", [1e-60], 2 ** -149],
  ["convert_ru.f64.u64", "device", [2n ** 53n + 1n], 2 ** 53 + 2],
  ["convert_rn.f16.f32", "device", [65520], 0x7c00],
  ["convert_rz.f16.f32", "device", [65520], 0x7bff],
  ["round.f64", "device", [-2.5], -3],
  ["max.f32", "device", [NaN, 1], 1],
  ["ffs.i64", "device", [2n ** 40n], 41],
  ["byte_perm.i32", "device", [0x33221100, 0x77665544, 0x0527], 0x00552277],
])("%s on the %s of %s", (name, side, args, expected) => {
  expect(operation(name, side)(...args)).toBe(expected);
});

test("every half that is a number survives a trip through float", () => {
  const changed = Array.from({ length: 0x10000 }, (_, bits) => bits).filter(
    (bits) => (bits & 0x7fff) <= 0x7c00 && support.toHalf(support.fromHalf(bits), "rn") !== bits,
  );
  expect(changed).toEqual([]);
});
