import { expect, test } from "vitest";
import { parseIndex, spellIndex, spellIndices } from "../src/ir/coordinates.ts";

const GRID = [40, 30, 1] as const;

test.each(["(37, 28)", "37,28", " 37 28 ", "(37,28,0)", "1157"])("%s is block 1157", (text) => {
  expect(parseIndex(text, GRID)).toBe(1157);
});

test.each(["", "x", "40, 0", "0, 30", "0, 0, 1", "1200", "-1", "1.5", "1, 2, 0, 0"])("%j is no block", (text) => {
  expect(parseIndex(text, GRID)).toBeUndefined();
});

test("every index is read back from its spelling", () => {
  for (const size of [
    [24, 1, 1],
    [1, 24, 1],
    [2, 3, 4],
    [6, 1, 4],
  ] as const) {
    for (let index = 0; index < 24; index++) expect(parseIndex(spellIndex(index, size), size)).toBe(index);
  }
});

test.each([
  [
    [64, 1, 1],
    [
      [0, 31],
      [40, 40],
    ],
    "0-31 | 40",
  ],
  [[16, 16, 1], [[0, 31]], "(0-15, 0-1)"],
  [[5, 4, 1], [[3, 16]], "(3-4, 0) | (0-4, 1-2) | (0-1, 3)"],
  [
    [4, 3, 1],
    [
      [0, 0],
      [3, 4],
      [7, 8],
    ],
    "(0, 0-2) | (3, 0-1)",
  ],
  [[2, 2, 3], [[0, 8]], "(0-1, 0-1, 0-1) | (0, 0, 2)"],
] as const)("in a block of %j, the threads %j are %s", (size, spans, expected) => {
  const ranges = spans.map(([first, last]) => ({ first, last }));
  expect(spellIndices(ranges, size, "-").join(" | ")).toBe(expected);
});
