// What the learner is told about the guesses. These are part of the written file, so they are English like its comments.
import { findingsBeyond, keyOf, troublesOf } from "./judging.ts";
import type { Setup } from "./setup.ts";
import type { Target } from "./targets.ts";
import type { Trial } from "./trial.ts";

/** How `setup` differs from `other`: "n = 1000, a block of 256". */
function spellValues({ isKernel, inputs }: Target, setup: Setup, other: Setup): string {
  const valuesOf = ({ integers, tensors, guess }: Setup): string[] => [
    ...inputs.flatMap(({ path }) => [
      ...(tensors.has(path) ? [`${path} of ${tensors.get(path)?.join(" x ")}`] : []),
      ...(integers.has(path) ? [`${path} = ${integers.get(path)}`] : []),
      ...(guess.fills.get(path) === "ramp" ? [`no two elements of ${path} alike`] : []),
    ]),
    ...(isKernel ? [`a block of ${guess.block.filter((size, axis) => size > 1 || axis === 0).join(" x ")}`] : []),
  ];
  const same = valuesOf(other);
  const different = valuesOf(setup).filter((value) => !same.includes(value));
  return different.join(", ") || "other inputs";
}

function aboutGrowth({ buffers }: Setup): string[] {
  return [...buffers].flatMap(([path, { extent, grownBy = "the code", margin }]) => {
    if (margin > 0)
      return `${grownBy} reaches ${margin} elements before the start of ${path}, so ${path} was given a halo. Take it away to have that reported.`;
    return extent.isOdd
      ? `${path} was grown to ${extent.value} elements, because ${grownBy} touches that many. If it should be shorter, set its length below to have the overrun reported.`
      : [];
  });
}

function aboutKeptFindings(target: Target, chosen: Trial, others: readonly Trial[]): string[] {
  const milder = others.filter(
    (other) =>
      other.result.exitCode === 0 && other.result.status === "exited" && findingsBeyond(other, chosen).length === 0,
  );
  return chosen.findings.flatMap((finding) => {
    const clear = milder.find((other) => findingsBeyond(chosen, other).includes(finding));
    const values = clear && spellValues(target, clear.setup, chosen.setup);
    return values ? `The ${keyOf(finding)} depends on a guess: there is none with ${values}.` : [];
  });
}

/** The launch of a bare kernel is ours, but what a host function does with a size is the user's to know. */
function aboutAvoidedFindings(target: Target, chosen: Trial, others: readonly Trial[]): string[] {
  const plausible = others.filter(({ setup }, index) => setup.guess.ragged || index === 0);
  return (target.isKernel ? [] : plausible).flatMap((other) => {
    const avoided = findingsBeyond(other, chosen).find(({ kind }) => kind !== "leak" && kind !== "assert");
    const values = spellValues(target, other.setup, chosen.setup);
    return avoided
      ? `With ${values} the checks report ${keyOf(avoided)}. Try that below, if your code should handle it.`
      : [];
  });
}

/** `others` are the trials that were not chosen, in the order in which they ran. */
export function warningsOf(target: Target, chosen: Trial, others: readonly Trial[]): string[] {
  const { name } = target.entry;
  const ofTroubles: Readonly<Record<string, string>> = {
    refused: `${name} refused or ignored all the inputs that were tried. Set them below.`,
    unfinished: `No trial of ${name} came to an end, so the buffers below may be too short for it.`,
    assert: "No guess passed the assertion. The values below may be what it objects to.",
  };
  return [
    ...new Set([
      ...aboutGrowth(chosen.setup),
      ...aboutKeptFindings(target, chosen, others),
      ...aboutAvoidedFindings(target, chosen, others),
      ...troublesOf(chosen, target).flatMap((trouble) => ofTroubles[trouble] ?? []),
    ]),
  ];
}
