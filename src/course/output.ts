import type { Failure } from "./verdict.ts";
import type { Exercise } from "./schema.ts";
import { gradeTexts } from "./texts.ts";

const NUMBER = /(-?\d+(?:\.\d+)?(?:e[-+]?\d+)?)/i;
const LONGEST_QUOTE = 200;

function linesOf(output: string): string[] {
  const trimmed = output.trimEnd();
  return trimmed === "" ? [] : trimmed.split("\n").map((line) => line.trimEnd());
}

function sameLine(expected: string, actual: string, tolerance: number): boolean {
  if (expected === actual || tolerance === 0) return expected === actual;
  const [right, given] = [expected.split(NUMBER), actual.split(NUMBER)];
  const isClose = (a: number, b: number): boolean => Math.abs(a - b) <= tolerance * Math.max(1, Math.abs(a));
  return (
    right.length === given.length &&
    right.every((part, at) => (at % 2 === 0 ? part === given[at] : isClose(Number(part), Number(given[at]))))
  );
}

/** The first difference. Spaces at the end of a line and blank lines at the end of the output make none. */
export function compareOutput(
  expectedOutput: string,
  actualOutput: string,
  { anyLineOrder, tolerance }: Pick<Exercise, "anyLineOrder" | "tolerance">,
): Failure | undefined {
  const [right, given] = [expectedOutput, actualOutput].map((output) =>
    anyLineOrder ? linesOf(output).sort() : linesOf(output),
  );
  const differing = right.findIndex((line, at) => at >= given.length || !sameLine(line, given[at], tolerance));
  const at = differing < 0 ? right.length : differing;
  if (at === right.length && at === given.length) return undefined;
  const name = at >= given.length ? "missingLine" : at >= right.length ? "extraLine" : "wrongLine";
  return {
    reason: "wrong-output",
    message: gradeTexts.message(anyLineOrder ? "wrongLines" : name, { line: at + 1 }),
    expected: (right[at] ?? "").slice(0, LONGEST_QUOTE),
    actual: (given[at] ?? "").slice(0, LONGEST_QUOTE),
  };
}
