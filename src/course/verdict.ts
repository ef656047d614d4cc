import type { Message } from "../ir/message.ts";
import type { SourceLine } from "../ir/source.ts";
import type { Hint, Reason } from "./schema.ts";

export interface Failure {
  readonly reason: Reason;
  readonly message: Message;
  /** In the learner's project. */
  readonly place?: SourceLine;
  /** The first line of output that differs. */
  readonly expected?: string;
  readonly actual?: string;
}

export interface CaseVerdict {
  /** Of the schedule under which it failed, or else of the last. */
  readonly seed: number;
  readonly failures: readonly Failure[];
}

/** What Check says of a program. Plain data. */
export interface Verdict {
  /** `unsupported` says nothing about the program: Warpscope lacks something that it uses. */
  readonly status: "passed" | "failed" | "unsupported";
  /** In the exercise's order. They end early once more of them could tell nothing new. */
  readonly cases: readonly CaseVerdict[];
  /** Those of no single case. */
  readonly failures: readonly Failure[];
}

export function failuresOf({ cases, failures }: Omit<Verdict, "status">): Failure[] {
  return [...cases.flatMap((each) => each.failures), ...failures];
}

export function reasonsOf(verdict: Omit<Verdict, "status">): Reason[] {
  return [...new Set(failuresOf(verdict).map(({ reason }) => reason))];
}

/** The hints that fit what is wrong now, in the order in which they are given. */
export function hintsFor(hints: readonly Hint[], reasons: readonly Reason[]): Hint[] {
  return hints.filter(({ when }) => !when || when.some((reason) => reasons.includes(reason)));
}
