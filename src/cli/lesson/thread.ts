import { parentPort } from "node:worker_threads";
import { finish } from "../../course/case-run.ts";
import { judge } from "../../course/grade.ts";
import type { StepToProve } from "../../course/lesson.ts";
import { proveStep } from "../../course/prove.ts";
import type { Exercise } from "../../course/schema.ts";
import { reasonsOf, type Verdict } from "../../course/verdict.ts";
import type { Project } from "../../project/project.ts";

interface Judging {
  readonly exercise: Exercise;
  readonly project: Project;
  readonly spareUnits: readonly string[];
  readonly fileName: string;
}

function judgeSubmission({ exercise, project, spareUnits, fileName }: Judging): Verdict {
  const verdict = finish(judge(exercise, project, fileName));
  if (spareUnits.length === 0 || !reasonsOf(verdict).includes("compile-error")) return verdict;
  return finish(judge(exercise, { ...project, units: [...project.units, ...spareUnits] }, fileName));
}

const JOBS = { prove: (step: StepToProve) => finish(proveStep(step)), judge: judgeSubmission };

export type Jobs = typeof JOBS;

/** What each thread of a pool runs. */
export function serveJobs(): void {
  const port = parentPort!;
  port.on("message", ({ name, job }: { name: keyof Jobs; job: never }) => port.postMessage(JOBS[name](job)));
}
