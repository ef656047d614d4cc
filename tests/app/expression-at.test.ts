import { expect, test } from "vitest";
import { expressionsAt } from "../../src/app/editor/expression-at.ts";

/** `|` stands for the pointer. */
test.each([
  ["int t = thread|Idx.x;", ["threadIdx"]],
  ["int t = threadIdx.|x;", ["threadIdx.x"]],
  ["ti|le[r][index[c] + 1] = 0;", ["tile[r][index[c] + 1]", "tile"]],
  ["tile[r][index[|c] + 1] = 0;", ["c"]],
  ["sum += bodies[i]->position.|x;", ["bodies[i]->position.x"]],
  ["int n = Layout::si|de;", ["Layout::side"]],
  ["ti|le[unclosed", ["tile"]],
  ["x = 1.0|f;", []],
  ['printf("su|m", sum);', []],
  ["sum++; // su|m", []],
])("%s", (marked, expected) => {
  expect(expressionsAt(marked.replace("|", ""), marked.indexOf("|")).map(({ text }) => text)).toEqual(expected);
});
