// Finds where a line has gone when a text changes. It sees only the two texts, so it works for typing, pasting, Undo,
// formatting and one-click fixes alike, in either editor.
import { diffArrays } from "diff";

/** Beyond this many changed lines, the changed part counts as replaced whole. */
const MOST_EDITS = 1000;
/** The share of the shorter line that an edited line must have in common with the old one. */
const LEAST_LIKENESS = 0.6;
/** Lines as short as `}` are part of too many others. */
const SHORTEST_ALIKE = 3;

export const splitLines = (text: string): string[] => text.split(/\r\n?|\n/);

/** A formatter changes white space, which therefore never counts. */
export const codeOf = (line: string): string => line.replaceAll(/\s/g, "");

/** Lines that were replaced by others, each side from its first index up to its end. */
interface Hunk {
  readonly from: number;
  readonly to: number;
  readonly newFrom: number;
  readonly newTo: number;
}

/** How many items two sequences share at the start, and how many more at the end. */
function sharedEnds(a: ArrayLike<string>, b: ArrayLike<string>): [start: number, end: number] {
  const most = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < most && a[start] === b[start]) start++;
  while (start + end < most && a[a.length - 1 - end] === b[b.length - 1 - end]) end++;
  return [start, end];
}

function hunksOf(before: readonly string[], after: readonly string[]): Hunk[] {
  const [start, end] = sharedEnds(before, after);
  const [old, fresh] = [before, after].map((lines) => lines.slice(start, lines.length - end).map(codeOf));
  const changes = diffArrays(old, fresh, { maxEditLength: MOST_EDITS });
  if (!changes) return [{ from: start, to: before.length - end, newFrom: start, newTo: after.length - end }];
  const hunks: Hunk[] = [];
  let [to, newTo] = [start, start];
  for (const { added, removed, count } of changes) {
    const last = hunks.at(-1);
    const { from, newFrom } =
      (added || removed) && last?.to === to && last.newTo === newTo ? hunks.pop()! : { from: to, newFrom: newTo };
    if (!added) to += count;
    if (!removed) newTo += count;
    if (added || removed) hunks.push({ from, to, newFrom, newTo });
  }
  return hunks;
}

/** From 0 to 1. A line that was split, or joined to others, is fully alike. */
function likeness(old: string, fresh: string): number {
  const shorter = Math.min(old.length, fresh.length);
  if (shorter < SHORTEST_ALIKE) return 0;
  const [start, end] = sharedEnds(old, fresh);
  return fresh.includes(old) ? 1 : (start + end) / shorter;
}

const indices = (from: number, to: number): number[] => Array.from({ length: to - from }, (_, at) => from + at);

/** Gives a function from a line's old number to its new one, or to nothing if the line is gone. Lines count from 1. */
export function followLines(beforeText: string, afterText: string): (line: number) => number | undefined {
  const [before, after] = [beforeText, afterText].map(splitLines);
  const hunks = hunksOf(before, after);
  const added = hunks.flatMap(({ newFrom, newTo }) => indices(newFrom, newTo));

  function follow(index: number): number | undefined {
    if (index >= before.length) return undefined;
    const hunk = hunks.findLast(({ from }) => from <= index);
    if (!hunk || index >= hunk.to) return hunk ? index - hunk.to + hunk.newTo : index;
    const code = codeOf(before[index]);
    const moved = added.filter((at) => codeOf(after[at]) === code);
    if (moved.length === 1 && code !== "") return moved[0];
    const candidates = indices(hunk.newFrom, hunk.newTo);
    if (candidates.length === 1 && hunk.to - hunk.from === 1) return hunk.newFrom;
    // Of lines that are equally alike, the one that has kept its place in the hunk wins.
    const scored = candidates
      .map((at) => ({
        at,
        score: likeness(code, codeOf(after[at])),
        distance: Math.abs(at - hunk.newFrom - index + hunk.from),
      }))
      .filter(({ score }) => score >= LEAST_LIKENESS);
    return scored.sort((a, b) => b.score - a.score || a.distance - b.distance)[0]?.at;
  }

  return (line) => {
    const index = follow(line - 1);
    return index === undefined ? undefined : index + 1;
  };
}
