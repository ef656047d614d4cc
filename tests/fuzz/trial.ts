import { runInBothTiers } from "../machine/compiled/both-tiers.ts";
import { randomGrids } from "./grids.ts";
import { randomKernels } from "./kernels.ts";
import { randomLoops } from "./loops.ts";
import { mutant } from "./mutants.ts";

const MAX_STEPS = 100_000;
/** Most mutants that go past this never end, and those would take much of the time. */
const FEWER_STEPS = 20_000;
const TOOLS = ["all", "all", "racecheck", "all", "memcheck"];

export const SOURCES = {
  mutants: mutant,
  "short-mutants": (seed) => mutant(seed, 4),
  kernels: randomKernels,
  grids: randomGrids,
  loops: randomLoops,
};

/** Runs a program in both tiers, and gives its report. It throws what the engine would report as a fault of its own. */
export function trial(seed, kind = "mutants") {
  const { source } = SOURCES[kind](seed);
  const schedule = seed % 7 === 6 ? seed : 0;
  const stepsWithErrors = seed % 2 === 1 ? 1 : undefined;
  const report = runInBothTiers({
    source,
    seed: schedule,
    tool: TOOLS[seed % TOOLS.length],
    maxSteps: kind.endsWith("mutants") && seed % 8 > 0 ? FEWER_STEPS : MAX_STEPS,
    stepsWithErrors,
  });
  const { status, diagnostics, findings } = report;
  const explained = diagnostics.some(({ severity }) => severity === "error");
  if (["compile-error", "unsupported", "limit"].includes(status) && !explained) throw new Error("no message says why");
  const unfilled = [...diagnostics, ...findings].find(({ message }) =>
    /\{\{\w+\}\}|\[object |(?<!becomes )\bNaN\b/.test(message),
  );
  if (unfilled) throw new Error(`a message is not filled in: ${unfilled.message}`);
  return report;
}
