import type { IndexRange } from "./finding.ts";

const SPELLED_RANGES = 4;

export function toRanges(indices: Iterable<number>): IndexRange[] {
  const ranges: { first: number; last: number }[] = [];
  for (const index of [...indices].sort((a, b) => a - b)) {
    const open = ranges.at(-1);
    if (open && index <= open.last + 1) open.last = index;
    else ranges.push({ first: index, last: index });
  }
  return ranges;
}

/** "0-31, 40, 64-95" */
export function spellRanges(ranges: readonly IndexRange[]): string {
  const parts = ranges.map(({ first, last }) => (first === last ? `${first}` : `${first}-${last}`));
  return (parts.length > SPELLED_RANGES ? [...parts.slice(0, SPELLED_RANGES - 1), "…", parts.at(-1)] : parts).join(
    ", ",
  );
}
