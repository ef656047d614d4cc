import type { Renderer } from "../engine/render.ts";
import type { Message } from "../ir/message.ts";
import type { Exercise, Reason } from "./schema.ts";
import { proofTexts } from "./texts.ts";
import { reasonsOf, type Failure, type Verdict } from "./verdict.ts";

/** A verdict as `lesson grade` and the package give it. Fields may be added, but none changed. */
export interface GradeReport {
  readonly status: Verdict["status"];
  /** Null where a person must decide. */
  readonly points: number | null;
  readonly maxPoints: number;
  readonly reasons: readonly Reason[];
  /** One sentence or so for each failure. */
  readonly feedback: readonly string[];
}

function described({ message, line, expected, actual }: Failure): Message {
  const detail =
    expected === undefined ? message : proofTexts.message("difference", { detail: message, expected, actual: actual! });
  return line === undefined ? detail : proofTexts.message("onLine", { line, detail });
}

/** Each failure with its case, its line and the output that differs. */
export function feedbackOf({ cases, failures }: Verdict): Message[] {
  const ofCases = cases.flatMap(({ seed, failures }, index) =>
    failures.map((failure) => proofTexts.message("inCase", { number: index + 1, seed, detail: described(failure) })),
  );
  return [...ofCases, ...failures.map(described)];
}

export function gradeReport(verdict: Verdict, exercise: Exercise, render: Renderer): GradeReport {
  const { status } = verdict;
  return {
    status,
    points: { passed: exercise.points, failed: 0, unsupported: null }[status],
    maxPoints: exercise.points,
    reasons: reasonsOf(verdict),
    feedback: feedbackOf(verdict).map((message) => render(message)),
  };
}
