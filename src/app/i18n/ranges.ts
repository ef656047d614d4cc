import type { IndexRange } from "../../checks/finding.ts";

/** "0–31, 40, 64–95, …" */
export function formatRanges(ranges: readonly IndexRange[], most = 4): string {
  const listed = ranges.slice(0, most).map(({ first, last }) => (first === last ? `${first}` : `${first}–${last}`));
  return [...listed, ...(ranges.length > most ? ["…"] : [])].join(", ");
}

export function countIn(ranges: readonly IndexRange[]): number {
  return ranges.reduce((sum, { first, last }) => sum + last - first + 1, 0);
}
