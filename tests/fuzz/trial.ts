import { isDeepStrictEqual } from "node:util";
import { engineCatalogues } from "../../src/engine/catalogues.ts";
import { jsonReport } from "../../src/engine/json-report.ts";
import { ProgramRun } from "../../src/engine/program-run.ts";
import { createRenderer } from "../../src/engine/render.ts";
import { compileRequest } from "../../src/engine/run.ts";
import { TimelineRecorder } from "../../src/timeline/recorder.ts";
import { requestOf } from "../one-file.ts";
import { mutant } from "./mutants.ts";

const MAX_STEPS = 100_000;
const TOOLS = ["all", "all", "racecheck"];

const render = createRenderer(engineCatalogues);

/** Runs a mutant in both tiers and gives its status. It throws what the engine would report as a fault of its own. */
export function trial(seed) {
  const { source } = mutant(seed);
  const request = requestOf({ source, seed: seed % 2, tool: TOOLS[seed % TOOLS.length], maxSteps: MAX_STEPS });
  const onInternalError = (error) => {
    throw error;
  };
  const compilation = compileRequest(request, { onInternalError });
  const [interpreted, compiled] = ["interpreter", "eager"].map((tiering) => {
    const recorder = new TimelineRecorder();
    const run = new ProgramRun(compilation, { ...request, tiering }, { onInternalError, observers: [recorder] });
    run.advance(Infinity);
    run.stop();
    return { ...jsonReport(run.result(), render), timeline: recorder.timeline() };
  });
  const { status, diagnostics, findings } = interpreted;
  // Compiled code may pass the step limit by a few steps.
  if (status !== "limit" && !isDeepStrictEqual(interpreted, compiled)) throw new Error("the tiers disagree");
  const explained = diagnostics.some(({ severity }) => severity === "error");
  if (["compile-error", "unsupported", "limit"].includes(status) && !explained) throw new Error("no message says why");
  const unfilled = [...diagnostics, ...findings].find(({ message }) => /\{\{\w+\}\}|\[object |\bNaN\b/.test(message));
  if (unfilled) throw new Error(`a message is not filled in: ${unfilled.message}`);
  return status;
}
