import { deepStrictEqual } from "node:assert";
import { engineCatalogues } from "../../../src/engine/catalogues.ts";
import { jsonReport } from "../../../src/engine/json-report.ts";
import { ProgramRun } from "../../../src/engine/program-run.ts";
import { createRenderer } from "../../../src/engine/render.ts";
import { compileRequest } from "../../../src/engine/run.ts";
import { TimelineRecorder } from "../../../src/timeline/recorder.ts";
import { requestOf } from "../../one-file.ts";

const render = createRenderer(engineCatalogues);

function onInternalError(error) {
  throw error;
}

/**
 * Runs a program interpreted and compiled, and throws unless the reports, the steps and the timelines are the same.
 * The timeline has its blocks interpreted, so the program is first compiled without one. `compiledBlocks` is of that run.
 */
export function runInBothTiers(given, slice = Infinity) {
  const request = requestOf(given);
  const compilation = compileRequest(request, { onInternalError });
  const run = (tiering, recorder?) => {
    const counts = { compiledBlocks: 0, starts: 0 };
    const counter = {
      start: () => Object.assign(counts, { compiledBlocks: 0, starts: counts.starts + 1 }),
      cleanBlocks: ({ count }) => (counts.compiledBlocks += count),
    };
    const observers = recorder ? [counter, recorder] : [counter];
    const program = new ProgramRun(compilation, { ...request, tiering }, { onInternalError, observers });
    while (!program.advance(tiering === "eager" ? slice : Infinity));
    program.stop();
    const result = program.result();
    return {
      report: { ...jsonReport(result, render), steps: result.steps },
      timeline: recorder?.timeline(),
      ...counts,
    };
  };
  const interpreted = run("interpreter", new TimelineRecorder());
  const { report, compiledBlocks, starts } = run("eager");
  deepStrictEqual(report, interpreted.report);
  if (compiledBlocks > 0) {
    const recorded = run("eager", new TimelineRecorder());
    deepStrictEqual([recorded.report, recorded.timeline], [interpreted.report, interpreted.timeline]);
  }
  return { ...report, kinds: report.findings.map(({ kind }) => kind), compiledBlocks, reruns: starts - 1 };
}
