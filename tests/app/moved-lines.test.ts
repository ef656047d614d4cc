import { expect, test } from "vitest";
import { placeNow } from "../../src/app/workbench/moved-lines.ts";
import { projectOf } from "../../src/project/project.ts";

const then = projectOf("a\nb\nc\nd");

test.each([
  ["new lines above", "x\ny\na\nb\nc\nd", 5],
  ["a line less above", "b\nc\nd", 2],
  ["an indent and other line ends", "{\r\n  a\r\n  b\r\n  c\r\n  d\r\n}", 4],
  ["a change within it", "x\na\nb\nC\nd", 4],
  ["its deletion", "a\nb\nd", undefined],
  ["another program", "x\ny\nz", undefined],
])("line 3 after %s", (_, text, line) => {
  expect(placeNow({ file: "main.cu", line: 3 }, then, projectOf(text))?.line).toBe(line);
});

test("a line follows its file to a new name, and goes with it when it is deleted", () => {
  const place = { file: "main.cu", line: 3 };
  expect(placeNow(place, then, projectOf("a\nb\nc\nd", "new.cu"))).toEqual({ file: "new.cu", line: 3 });
  expect(placeNow(place, then, projectOf("x\ny\nz", "other.cu"))).toBeUndefined();
});
