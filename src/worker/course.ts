import type { Sliced } from "../course/case-run.ts";
import { judge, settleCases } from "../course/grade.ts";
import type { ExerciseStep, StepToProve } from "../course/lesson.ts";
import { proveStep, type Claim } from "../course/prove.ts";
import type { Exercise } from "../course/schema.ts";
import type { Verdict } from "../course/verdict.ts";
import { jobs, pace } from "./pacing.ts";

/** Learners check one exercise many times, and its solution need run only once. */
let settled: { readonly given: string; readonly exercise: Exercise } | undefined;

async function paced<Result>(work: Sliced<Result>): Promise<Result | undefined> {
  let slice = work.next();
  await pace(() => (slice = slice.done ? slice : work.next()).done === true, jobs.next());
  return slice.done ? slice.value : undefined;
}

function* check(at: ExerciseStep, source: string): Sliced<Verdict> {
  const given = JSON.stringify(at);
  if (settled?.given !== given) settled = { given, exercise: yield* settleCases(at) };
  return yield* judge(settled.exercise, source, at.program.fileName);
}

/** Each gives nothing if it is stopped. */
export const courseService = {
  checkExercise: (at: ExerciseStep, source: string): Promise<Verdict | undefined> => paced(check(at, source)),
  proveStep: (step: StepToProve): Promise<Claim[] | undefined> => paced(proveStep(step)),
};
