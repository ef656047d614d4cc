import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeCharacter, decodeNumber, decodeString } from "../../src/compiler/literals.ts";

test.each([
  ["0", 0n, false, ""],
  ["1'000ull", 1000n, true, "ull"],
  ["0xFFu", 255n, false, "u"],
  ["0x1e5f", 0x1e5fn, false, ""],
  ["0b101", 5n, false, ""],
  ["017L", 15n, false, "L"],
  ["10ms", 10n, true, "ms"],
  ["10f", 10n, true, "f"],
  ["18446744073709551615", 2n ** 64n - 1n, true, ""],
])("integer %s", (text, value, decimal, suffix) => {
  expect(decodeNumber(text)).toEqual({ kind: "integer", value, decimal, suffix });
});

test.each([
  ["1.", 1, ""],
  [".5L", 0.5, "L"],
  ["09.5", 9.5, ""],
  ["1e3f", 1000, "f"],
  ["0.1f", Math.fround(0.1), "f"],
  ["1.5_km", 1.5, "_km"],
  ["0x1.8p1", 3, ""],
  ["0x1p3", 8, ""],
  ["0x1p-1074", Number.MIN_VALUE, ""],
  ["0x1.000001p0f", 1, "f"],
  ["0x1.000003p0f", 1 + 2 ** -22, "f"],
  // Just above a tie between two floats, by less than a double can tell.
  ["1.00000005960464477539062500001f", 1 + 2 ** -23, "f"],
  ["1.4e-45f", 2 ** -149, "f"],
  ["1e-46f", 0, "f"],
  ["3.4028235e38F", (2 - 2 ** -23) * 2 ** 127, "F"],
  ["1e39f", Infinity, "f"],
  ["0x1p99999999999", Infinity, ""],
])("float %s", (text, value, suffix) => expect(decodeNumber(text)).toEqual({ kind: "float", value, suffix }));

test.each(["08", "0x", "0b2", "1.2.3", "1e", "1e+", "0x1.8"])("%s is no number", (text) => {
  expect(decodeNumber(text)).toBeUndefined();
});

test("nine digits give any float back", () => {
  const floats = fc.float({ min: 0, noNaN: true, noDefaultInfinity: true });
  fc.assert(
    fc.property(floats, (value) => decodeNumber(`${value.toExponential(8)}f`)?.value === value),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ["'a'", 97, "", false],
  ["'\\''", 39, "", false],
  ["'\\0'", 0, "", false],
  ["'\\xff'", -1, "", false],
  ["'ab'", 0x6162, "", true],
  ["'é'", 0xc3a9, "", true],
  ["U'\\U0001F600'", 0x1f600, "U", false],
])("character %s", (text, value, prefix, multi) => expect(decodeCharacter(text)).toEqual({ value, prefix, multi }));

test.each([
  ['"a\\n\\1011\\x41\\\\\\%"', "a\nA1A\\%", "", ""],
  ['u8"é\\u00e9"s', "éé", "u8", "s"],
  ['R"x(a\\n)")x"', 'a\\n)"', "", ""],
])("string %s", (text, value, prefix, suffix) => {
  expect(decodeString(text)).toEqual({ bytes: new TextEncoder().encode(value), prefix, suffix });
});
