import { expect, test } from "vitest";
import { runToEnd } from "../../src/engine/run.ts";

test("in C, a pointer to another type gets a warning only without a cast", () => {
  const source = "int main(void) {\n  float *p = 0;\n  void **a = (void **)&p;\n  void **b = &p;\n  return a != b;\n}";
  const { exitCode, diagnostics } = runToEnd({
    project: { files: { "main.c": source }, units: ["main.c"], options: [] },
  });
  expect([exitCode, diagnostics.map(({ range }) => range.line)]).toEqual([0, [4]]);
});
