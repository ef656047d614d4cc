// Looks for a guess that the user's code is content with, without choosing one that merely hides a bug.
import type { Finding } from "../checks/finding.ts";
import { userRange } from "../checks/threads.ts";
import { spellPlace, type Trial, type Trials } from "./trial.ts";
import type { Call } from "./main-text.ts";
import { firstGuess, placeOf, type Setup, setupOf } from "./setup.ts";
import type { Target } from "./targets.ts";
import { type Trouble, variationsOf } from "./variations.ts";

/** A trouble that ends a run early weighs most, since it may hide others. */
const WEIGHTS: readonly (readonly [RegExp, number])[] = [
  [/refused/, 1000],
  [/invalid|misaligned|api-error|host-fault|assert/, 100],
  [/unfinished/, 50],
  [/uninit/, 10],
  [/(?:)/, 1],
];

/** In steps of a warp. */
const LAST_RESORT = 6_000_000;

const keyOf = ({ kind, range }: Finding): string => `${kind} at ${spellPlace(range)}`;

function troublesOf({ result, findings, touches }: Trial, { uses }: Target): Trouble[] {
  const kinds = findings.map(({ kind }) => kind);
  if (result.status === "limit") return [...kinds, "unfinished"];
  const isIdle = uses.kernels.length > 0 && touches.blockSizes.size === 0;
  return kinds.length === 0 && result.status === "exited" && (isIdle || result.exitCode !== 0) ? ["refused"] : kinds;
}

/** Faults count once, since the first one ends the kernel. */
function costOf(troubles: readonly Trouble[]): number {
  const weights = troubles.map((trouble) => WEIGHTS.find(([pattern]) => pattern.test(trouble))![1]);
  return Math.max(0, ...weights) + weights.filter((weight) => weight < 50).length;
}

/** Whether `other` is rid of a finding only because the code in question no longer runs, or fails in another way. */
function hides(other: Trial, best: Trial, { uses, isKernel }: Target): boolean {
  const { crowdedBlock } = best.touches;
  const keepsThreadsIdle = !isKernel && uses.isFlat && uses.guards.some(({ perThread }) => perThread);
  if (keepsThreadsIdle && crowdedBlock && other.touches.blockSizes.has(crowdedBlock)) return true;
  const linesOf = ({ touches }: Trial): Set<string> =>
    new Set([...touches.reached].map((at) => spellPlace(userRange(at))));
  const [before, now] = [linesOf(best), linesOf(other)];
  const isWhole = other.result.status === "exited";
  if (isWhole && now.size === 0 && best.findings.some(({ launch }) => launch)) return true;
  return best.findings.some((finding) => {
    const place = spellPlace(finding.range);
    const changesKind = other.findings.some(
      (each) => spellPlace(each.range) === place && each.kind !== finding.kind && /invalid|uninit/.test(each.kind),
    );
    return changesKind || (isWhole && before.has(place) && !now.has(place));
  });
}

/** "n = 1000, a block of 256" */
function spellValues({ isKernel, inputs }: Target, setup: Setup, other: Setup): string {
  const valuesOf = ({ integers, tensors, guess }: Setup): string[] => [
    ...inputs.flatMap(({ path }) => {
      const shape = tensors.get(path);
      return shape ? `${path} of ${shape.join(" x ")}` : integers.has(path) ? `${path} = ${integers.get(path)}` : [];
    }),
    ...(isKernel ? [`a block of ${guess.block.filter((size, axis) => size > 1 || axis === 0).join(" x ")}`] : []),
  ];
  const same = valuesOf(other);
  return (
    valuesOf(setup)
      .filter((value) => !same.includes(value))
      .join(", ") || "other inputs"
  );
}

/**
 * Code that tests its index against a size, or rounds its grid up, says that it handles a last block that is not full.
 * What then goes wrong in that block is its own fault.
 */
function isOwnFault({ kind }: Finding, { uses }: Target): boolean {
  if (kind === "divergent-barrier" || kind === "uninit-shared") return uses.guards.some(({ perThread }) => perThread);
  const isElementWise = uses.isFlat && uses.sharedLengths.length === 0 && !uses.dynamicShared;
  return kind.startsWith("invalid") && uses.roundsUp && isElementWise;
}

function warningsOf(target: Target, chosen: Trial, others: readonly Trial[]): string[] {
  const warnings: string[] = [];
  const has = ({ findings }: Trial, finding: Finding): boolean =>
    findings.some((each) => keyOf(each) === keyOf(finding));
  for (const [path, { extent, grownBy, margin }] of chosen.setup.buffers) {
    if (margin > 0)
      warnings.push(
        `${grownBy} reaches ${margin} elements before the start of ${path}, so ${path} was given a halo. Take it away to have that reported.`,
      );
    else if (extent.isOdd)
      warnings.push(
        `${path} was grown to ${extent.value} elements, because ${grownBy ?? "the code"} touches that many. If it should be shorter, set its length below to have the overrun reported.`,
      );
  }
  for (const finding of chosen.findings) {
    const clear = others.find(
      (other) =>
        other.result.status === "exited" &&
        other.result.exitCode === 0 &&
        !has(other, finding) &&
        other.findings.every((each) => has(chosen, each)),
    );
    if (clear)
      warnings.push(
        `The ${keyOf(finding)} depends on a guess: there is none with ${spellValues(target, clear.setup, chosen.setup)}.`,
      );
  }
  // The launch of a bare kernel is ours, but what a host function does with a size is the user's to know.
  for (const other of target.isKernel
    ? []
    : others.filter(({ setup }) => setup.guess.ragged).concat(others.slice(0, 1))) {
    const avoided = other.findings.find(
      (finding) => !has(chosen, finding) && finding.kind !== "leak" && finding.kind !== "assert",
    );
    if (avoided)
      warnings.push(
        `With ${spellValues(target, other.setup, chosen.setup)} the checks report ${keyOf(avoided)}. Try that below, if your code should handle it.`,
      );
  }
  const troubles = troublesOf(chosen, target);
  if (troubles.includes("refused"))
    warnings.push(`${target.entry.name} refused or ignored all the inputs that were tried. Set them below.`);
  if (troubles.includes("unfinished"))
    warnings.push(`No trial of ${target.entry.name} came to an end, so the buffers below may be too short for it.`);
  if (troubles.includes("assert"))
    warnings.push("No guess passed the assertion. The values below may be what it objects to.");
  return [...new Set(warnings)];
}

export function chooseCall(target: Target, trials: Trials, budget: number): Call {
  const first = firstGuess(target);
  const leftOut = (why: string): Call => ({
    target,
    setup: setupOf(target, first),
    isLeftOut: true,
    warnings: [
      `${target.entry.name} is not called, because ${why}. Finish the function below, and call it from main().`,
    ],
  });
  const unknown = target.inputs.find(
    (input) =>
      input.kind === "unknown" ||
      (input.kind === "buffer" && input.element.kind === "pointer" && placeOf(target, input.path) !== "device"),
  );
  if (unknown) return leftOut(`no value for ${unknown.path} can be guessed`);
  let best = trials.fit(first);
  if (
    best.result.status === "compile-error" &&
    best.result.diagnostics.some(({ severity, range }) => severity === "error" && range.file === trials.file)
  )
    return leftOut("the guessed arguments do not compile");
  const tried = [best];
  const seen = new Set<string>();
  const isNew = (setup: Setup): boolean => {
    const { guess, integers, tensors } = setup;
    const key = JSON.stringify([guess.block, guess.freesResult, [...guess.fills], [...integers], [...tensors]]);
    return !seen.has(key) && Boolean(seen.add(key));
  };
  isNew(best.setup);
  const variations = variationsOf(target, first);
  for (let index = 0; index < variations.length; index++) {
    const troubles = troublesOf(best, target);
    // Only a run that ends shows how long the buffers must be, so the search for one may go on for longer.
    if (trials.spent > budget + (troubles.includes("unfinished") ? LAST_RESORT : 0)) break;
    const guess = variations[index].of(best.setup.guess);
    if (!troubles.some(variations[index].cures) || !isNew(setupOf(target, guess))) continue;
    const other = trials.fit(guess);
    const hasRun = other.result.status !== "compile-error" && other.result.status !== "unsupported";
    if (!hasRun || hides(other, best, target)) continue;
    tried.push(other);
    if (costOf(troublesOf(other, target)) >= costOf(troubles)) continue;
    best = other;
    index = -1;
  }
  const raggedGuess = { ...best.setup.guess, ragged: true };
  if (
    (!target.isKernel || target.uses.guards.length > 0) &&
    best.result.status !== "limit" &&
    isNew(setupOf(target, raggedGuess))
  ) {
    const ragged = trials.fit(raggedGuess);
    const known = new Set(best.findings.map(keyOf));
    const added = ragged.findings.filter((finding) => !known.has(keyOf(finding)));
    const isSound =
      ragged.result.status === "limit"
        ? false
        : added.length > 0
          ? added.every((finding) => isOwnFault(finding, target))
          : costOf(troublesOf(ragged, target)) === costOf(troublesOf(best, target));
    tried.push(ragged);
    if (isSound) best = ragged;
  }
  const endsRun =
    best.result.status !== "exited" || best.findings.some(({ kind }) => /invalid|misaligned|assert/.test(kind));
  return {
    target,
    endsRun,
    setup: best.setup,
    warnings: warningsOf(
      target,
      best,
      tried.filter((trial) => trial !== best),
    ),
  };
}
