import { type Dimensions, type IndexRange, spellIndices } from "../ir/coordinates.ts";

const SPELLED_RANGES = 4;

/** Sorts them, and joins those that touch. */
export function mergeRanges(spans: readonly IndexRange[]): IndexRange[] {
  const ranges: { first: number; last: number }[] = [];
  for (const { first, last } of spans.toSorted((a, b) => a.first - b.first)) {
    const open = ranges.at(-1);
    if (open && first <= open.last + 1) open.last = Math.max(open.last, last);
    else ranges.push({ first, last });
  }
  return ranges;
}

export function toRanges(indices: Iterable<number>): IndexRange[] {
  return mergeRanges(Array.from(indices, (index) => ({ first: index, last: index })));
}

/** "0-31, 40, 64-95", or coordinates for the threads of a block whose `size` has several dimensions. */
export function spellRanges(ranges: readonly IndexRange[], size: Dimensions = [1, 1, 1]): string {
  const parts = spellIndices(ranges, size, "-");
  return (parts.length > SPELLED_RANGES ? [...parts.slice(0, SPELLED_RANGES - 1), "…", parts.at(-1)] : parts).join(
    ", ",
  );
}
