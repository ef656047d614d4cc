// Tells a guess that suits the user's code from one that only hides a bug.
import type { Finding, FindingKind } from "../checks/finding.ts";
import { userRange } from "../checks/threads.ts";
import type { Target } from "./targets.ts";
import { spellPlace, type Trial } from "./trial.ts";

/** `refused`: the code turned the inputs down, or did nothing with them. `unfinished`: it ran for too long. */
export type Trouble = FindingKind | "refused" | "unfinished";

/** A trouble that ends a run early weighs most, since it may hide others. */
const WEIGHTS: readonly (readonly [RegExp, number])[] = [
  [/refused/, 1000],
  [/invalid|misaligned|api-error|host-fault|assert/, 100],
  [/unfinished/, 50],
  [/uninit/, 10],
  [/(?:)/, 1],
];

const weightOf = (trouble: Trouble): number => WEIGHTS.find(([pattern]) => pattern.test(trouble))![1];
export const endsEarly = (trouble: Trouble): boolean => weightOf(trouble) >= 50;
export const isAboutThreads = (trouble: Trouble): boolean => /race|barrier|mask/.test(trouble);

export const keyOf = ({ kind, range }: Finding): string => `${kind} at ${spellPlace(range)}`;

/** The findings of `trial` that `other` does not have. */
export function findingsBeyond(trial: Trial, other: Trial): Finding[] {
  const known = new Set(other.findings.map(keyOf));
  return trial.findings.filter((finding) => !known.has(keyOf(finding)));
}

export function troublesOf({ result, findings, touches }: Trial, { uses }: Target): Trouble[] {
  const kinds = findings.map(({ kind }) => kind);
  if (result.status === "limit") return [...kinds, "unfinished"];
  const isIdle = uses.kernels.length > 0 && touches.blockSizes.size === 0;
  return kinds.length === 0 && result.status === "exited" && (isIdle || result.exitCode !== 0) ? ["refused"] : kinds;
}

/** What ends a run counts once, since only the first of those is seen. */
export function costOf(trial: Trial, target: Target): number {
  const troubles = troublesOf(trial, target);
  return Math.max(0, ...troubles.map(weightOf)) + troubles.filter((trouble) => !endsEarly(trouble)).length;
}

const linesReached = ({ touches }: Trial): Set<string> =>
  new Set([...touches.reached].map((position) => spellPlace(userRange(position))));

/** A shared array that is too small for the user's own block stays so when a small size keeps most threads idle. */
function idlesThreads(other: Trial, { touches: { crowdedBlock } }: Trial, { uses, isKernel, inputs }: Target): boolean {
  if (isKernel || !crowdedBlock || inputs.some(({ path }) => uses.has(path, "limitsThreads"))) return false;
  return uses.isFlat && uses.guards.some(({ perThread }) => perThread) && other.touches.blockSizes.has(crowdedBlock);
}

/** Whether `other` is rid of a finding only because the code in question no longer runs, or fails in another way. */
export function hides(other: Trial, best: Trial, target: Target): boolean {
  if (idlesThreads(other, best, target)) return true;
  // Under the user's own launch, one fault is as good as another once the kernels have run.
  const hasRun = troublesOf(best, target).every((trouble) => !/refused|unfinished|api-error|assert/.test(trouble));
  if (!target.isKernel && hasRun && findingsBeyond(other, best).some(({ kind }) => kind !== "leak")) return true;
  const [before, now] = [linesReached(best), linesReached(other)];
  const isWhole = other.result.status === "exited";
  if (isWhole && now.size === 0 && best.findings.some(({ launch }) => launch)) return true;
  return best.findings.some(({ kind, range }) => {
    const place = spellPlace(range);
    const changesKind = other.findings.some(
      (each) => spellPlace(each.range) === place && each.kind !== kind && /invalid|uninit/.test(each.kind),
    );
    return changesKind || (isWhole && before.has(place) && !now.has(place));
  });
}

/**
 * Code that tests its index against a size, or rounds its grid up, says that it handles a last block that is not full.
 * What then goes wrong in that block is its own fault.
 */
export function isFaultOfLastBlock({ kind }: Finding, { uses }: Target): boolean {
  if (kind === "divergent-barrier" || kind === "uninit-shared") return uses.guards.some(({ perThread }) => perThread);
  const isElementWise = uses.isFlat && !uses.hasShared;
  return kind.startsWith("invalid") && uses.roundsUp && isElementWise;
}
