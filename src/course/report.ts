import type { Renderer } from "../engine/render.ts";
import type { Message } from "../ir/message.ts";
import type { ExerciseStep } from "./lesson.ts";
import type { Reason } from "./schema.ts";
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

function described({ message, place, expected, actual }: Failure, fileName: string): Message {
  const detail =
    expected === undefined ? message : proofTexts.message("difference", { detail: message, expected, actual: actual! });
  return place ? proofTexts.message(place.file === fileName ? "onLine" : "inFile", { ...place, detail }) : detail;
}

/** Each failure with its case, its line and the output that differs. A line that is not in `fileName` names its file. */
export function feedbackOf({ cases, failures }: Verdict, fileName: string): Message[] {
  const ofCases = cases.flatMap(({ seed, failures }, index) =>
    failures.map((failure) =>
      proofTexts.message("inCase", { number: index + 1, seed, detail: described(failure, fileName) }),
    ),
  );
  return [...ofCases, ...failures.map((failure) => described(failure, fileName))];
}

export function gradeReport(verdict: Verdict, { exercise, program }: ExerciseStep, render: Renderer): GradeReport {
  const { status } = verdict;
  return {
    status,
    points: { passed: exercise.points, failed: 0, unsupported: null }[status],
    maxPoints: exercise.points,
    reasons: reasonsOf(verdict),
    feedback: feedbackOf(verdict, program.fileName).map((message) => render(message)),
  };
}
