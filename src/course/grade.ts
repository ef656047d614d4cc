import type { Project } from "../project/project.ts";
import { CaseProgram, type Sliced } from "./case-run.ts";
import { CountLimits } from "./count-limits.ts";
import { solutionOf, type ExerciseStep } from "./lesson.ts";
import { Requirements } from "./requirements.ts";
import type { Exercise, Reason, TestCase } from "./schema.ts";
import { gradeTexts } from "./texts.ts";
import { reasonsOf, type CaseVerdict, type Failure, type Verdict } from "./verdict.ts";

/** Other cases would only say the same again, and slowly. */
const FINAL_REASONS: readonly Reason[] = ["compile-error", "unsupported", "limit"];

/** Fills in what the cases leave to the solution, after which grading needs no solution. */
export function* settleCases(at: Omit<ExerciseStep, "step">): Sliced<Exercise> {
  const { exercise } = at;
  const solution = solutionOf(at);
  if (solution === undefined) return exercise;
  const cases: TestCase[] = [];
  for (const given of exercise.cases) {
    const testCase = { ...given };
    const lacksOutput = (given.stdout ?? given.prints) === undefined;
    const lacksKernels = exercise.kernelsMatter && given.kernelsMatter === undefined;
    const limits = new CountLimits(given.atMost ?? {});
    const lacksCounts = limits.needsSolution;
    if (lacksOutput || lacksKernels || lacksCounts) {
      const program = new CaseProgram(exercise, given, solution, at.program.fileName);
      const result =
        lacksOutput || lacksCounts ? yield* program.run(0, lacksCounts ? [limits.profiler] : []) : undefined;
      if (lacksOutput && result?.status === "exited") testCase.stdout = result.stdout;
      if (lacksCounts && result?.status === "exited") testCase.atMost = limits.settled();
      if (lacksKernels) testCase.kernelsMatter = yield* program.needsKernels(testCase);
    }
    cases.push(testCase);
  }
  return { ...exercise, cases };
}

function kernelsMatter(exercise: Exercise, testCase: TestCase): boolean {
  return testCase.kernelsMatter ?? (exercise.kernelsMatter && testCase.exitCode === 0);
}

/**
 * A right program may need no kernel for a trivial input. So that counts against it only if it is so for most of the
 * cases that it gets right with the same `main`.
 */
function excuseTrivialCases(exercise: Exercise, verdicts: readonly CaseVerdict[]): CaseVerdict[] {
  const isUnused = ({ failures }: CaseVerdict): boolean => failures.at(0)?.reason === "kernel-unused";
  return verdicts.map((verdict, index) => {
    if (!isUnused(verdict)) return verdict;
    const peers = verdicts.filter((_, at) => {
      const peer = exercise.cases[at];
      return peer.harness === exercise.cases[index].harness && kernelsMatter(exercise, peer);
    });
    const honest = peers.filter(({ failures }) => failures.length === 0);
    return peers.filter(isUnused).length > honest.length ? verdict : { ...verdict, failures: [] };
  });
}

function* judgeCase(
  exercise: Exercise,
  testCase: TestCase,
  program: CaseProgram,
  requirements: Requirements,
): Sliced<CaseVerdict> {
  const limits = testCase.atMost && new CountLimits(testCase.atMost);
  const observers = limits ? [requirements, limits.profiler] : [requirements];
  for (let seed = 0; seed < exercise.schedules; seed++) {
    const failures = program.failuresOf(yield* program.run(seed, seed === 0 ? observers : []), testCase);
    if (failures.length > 0) return { seed, failures };
  }
  const excesses = limits?.failures() ?? [];
  if (excesses.length > 0) return { seed: 0, failures: excesses };
  if (kernelsMatter(exercise, testCase) && !(yield* program.needsKernels(testCase))) {
    return { seed: 0, failures: [{ reason: "kernel-unused", message: gradeTexts.message("kernelUnused") }] };
  }
  return { seed: exercise.schedules - 1, failures: [] };
}

/**
 * Judges how a program behaves, and never its text. The exercise's cases must be settled.
 * With `until`, it ends at the first case that fails for that reason.
 */
export function* judge(exercise: Exercise, project: Project, fileName: string, until?: Reason): Sliced<Verdict> {
  const isEnough = ({ reason }: Failure): boolean =>
    FINAL_REASONS.includes(reason) || (reason === until && reason !== "kernel-unused");
  const requirements = new Requirements(exercise.requires);
  const verdicts: CaseVerdict[] = [];
  for (const testCase of exercise.cases) {
    const program = new CaseProgram(exercise, testCase, project, fileName);
    const verdict = yield* judgeCase(exercise, testCase, program, requirements);
    verdicts.push(verdict);
    if (verdict.failures.some(isEnough)) break;
  }
  const cases = excuseTrivialCases(exercise, verdicts);
  // A run that was cut short may not have come to what is required.
  const ranThrough = cases.every(({ failures }) =>
    failures.every(({ reason }) => reason === "wrong-output" || reason === "kernel-unused"),
  );
  const failures = ranThrough ? requirements.failures() : [];
  const reasons = reasonsOf({ cases, failures });
  const status = reasons.includes("unsupported") ? "unsupported" : reasons.length > 0 ? "failed" : "passed";
  return { status, cases, failures };
}
