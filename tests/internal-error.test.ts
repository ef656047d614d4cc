import { expect, test } from "vitest";
import { summary } from "../src/cli/report.ts";
import { render } from "../src/cli/text.ts";
import { jsonReport } from "../src/engine/json-report.ts";
import { runToEnd } from "../src/engine/run.ts";
import { projectOf } from "../src/project/project.ts";

function fail() {
  throw new TypeError("a bug of ours");
}

const SOURCE = '#include <cstdio>\n#include "beside.h"\nint main() { return getchar(); }';

test.each([
  ["compiling", { disk: { readSource: fail } }],
  ["running", { disk: { readSource: () => new Uint8Array() }, readStdin: fail }],
])("a failure while %s is reported as Warpscope's", (_, options) => {
  const result = runToEnd({ project: projectOf(SOURCE) }, options);
  expect(jsonReport(result, render)).toMatchObject({
    status: "unsupported",
    internalError: true,
    diagnostics: [{ message: expect.stringMatching(/Warpscope itself failed.*a bug of ours/) }],
  });
  expect(summary(result, true)).toContain("Warpscope's own");
});

test("what Warpscope lacks is no failure", () => {
  const result = runToEnd({ project: projectOf('int main() { asm("nop"); }') });
  expect(result).toMatchObject({ status: "unsupported", internalError: false });
});
