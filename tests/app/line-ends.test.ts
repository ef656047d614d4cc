import fc from "fast-check";
import { expect, test } from "vitest";
import { savedText, shownText } from "../../src/app/editor/line-ends.ts";

const text = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units) });
const saved = fc
  .tuple(fc.constantFrom("", "\uFEFF"), text("a", "b", "\n", "\r\n", "\r"))
  .map((parts) => parts.join(""));

test("showing a file and saving it again changes no byte", () => {
  fc.assert(
    fc.property(saved, (file) => savedText(file, shownText(file)) === file),
    { seed: 1, numRuns: 500 },
  );
});

test("what is saved shows as what was typed", () => {
  fc.assert(
    fc.property(saved, text("a", "b", "\n"), (file, typed) => shownText(savedText(file, typed)) === typed),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ["\uFEFFa\r\nb\r\n", "x\na\nb\n", "\uFEFFx\r\na\r\nb\r\n"],
  ["a\r\nb", "a\nb\nc\n", "a\r\nb\r\nc\r\n"],
  ["a\nb\r\nc\nd\r\n", "a\nB\nc\nd\n", "a\nB\r\nc\nd\r\n"],
  ["a\nb\r\nc\nd\r\n", "a\nb1\nb2\nc\nd\n", "a\nb1\r\nb2\r\nc\nd\r\n"],
  ["a\nb\r\nc\nd\r\n", "a\nc\nd\n", "a\nc\nd\r\n"],
  ["a\nb\n", "a\n\nb\n", "a\n\nb\n"],
])("an edit of %j leaves the other lines' ends alone", (before, typed, after) => {
  expect(savedText(before, typed)).toBe(after);
});
