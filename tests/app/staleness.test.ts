import { expect, test } from "vitest";
import type { Setting } from "../../src/app/workbench/staleness.ts";
import { createWorkbench, type Inputs, linesMoved, staleCause } from "../../src/app/workbench/workbench.ts";
import { type Project, withFile } from "../../src/project/project.ts";
import type { RunReport } from "../../src/worker/report.ts";

const project: Project = {
  files: { "main.cu": "a", "b.cuh": "b", "in.bin": Uint8Array.of(0, 1) },
  units: ["main.cu"],
  options: [],
};

function after(change: Partial<Inputs>, own: Setting[] = [], run = project) {
  const inputs = createWorkbench({ project }).store.getState();
  const report = { request: { project: structuredClone(run) } } as RunReport;
  return { ...inputs, report, origin: { inputs, own }, ...change };
}

test.each<[string | undefined, Partial<Inputs>]>([
  [undefined, { project: structuredClone(project), breakpoints: [{ file: "main.cu", line: 1, enabled: true }] }],
  ["code", { project: withFile(project, "b.cuh", "c") }],
  ["code", { project: withFile(project, "new.cuh", "") }],
  ["data", { project: withFile(project, "in.bin", Uint8Array.of(0, 2)) }],
  ["data", { project: { ...project, files: { "main.cu": "a", "b.cuh": "b" } } }],
  ["build", { project: { ...project, options: ["-G"] } }],
  ["args", { args: "1" }],
  ["stdin", { stdin: "1" }],
  ["tool", { tool: "none" }],
  ["seed", { seed: 1 }],
  ["maxSteps", { maxSteps: 5 }],
])("results are stale for the cause %s (%#)", (cause, change) => {
  expect(staleCause(after(change))).toBe(cause);
  expect(linesMoved(after(change))).toBe(cause === "code");
});

test("an edit moves only its own file's lines", () => {
  const state = after({ project: withFile(project, "b.cuh", "c") });
  expect([linesMoved(state, "b.cuh"), linesMoved(state, "main.cu")]).toEqual([true, false]);
});

test("a terminal's run has its own options and arguments, and may be of older code", () => {
  const own: Setting[] = ["build", "args", "tool"];
  const built = { ...withFile(project, "out.txt", ""), options: ["-G"] };
  expect(staleCause(after({ args: "1", tool: "none" }, own, built))).toBeUndefined();
  expect(staleCause(after({ stdin: "1" }, own, built))).toBe("stdin");
  expect(staleCause(after({}, own, withFile(project, "main.cu", "older")))).toBe("code");
});
