import { parentPort } from "node:worker_threads";
import { finish } from "../../course/case-run.ts";
import { judge } from "../../course/grade.ts";
import type { StepToProve } from "../../course/lesson.ts";
import { proveStep } from "../../course/prove.ts";
import type { Exercise } from "../../course/schema.ts";

const JOBS = {
  prove: (step: StepToProve) => finish(proveStep(step)),
  judge: (job: { exercise: Exercise; source: string; fileName: string }) =>
    finish(judge(job.exercise, job.source, job.fileName)),
};

export type Jobs = typeof JOBS;

/** What each thread of a pool runs. */
export function serveJobs(): void {
  const port = parentPort!;
  port.on("message", ({ name, job }: { name: keyof Jobs; job: never }) => port.postMessage(JOBS[name](job)));
}
