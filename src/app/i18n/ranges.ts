import { type Dimensions, type IndexRange, spellIndices } from "../../ir/coordinates.ts";

/** "0–31, 40, 64–95, …" */
export function formatRanges(ranges: readonly IndexRange[], most = 4): string {
  return formatThreads(ranges, [1, 1, 1], most);
}

/** The same, or "(0–7, 0–15), …" if the block's `size` has several dimensions. */
export function formatThreads(ranges: readonly IndexRange[], size: Dimensions, most = 4): string {
  const parts = spellIndices(ranges, size, "–");
  return [...parts.slice(0, most), ...(parts.length > most ? ["…"] : [])].join(", ");
}

export function countIn(ranges: readonly IndexRange[]): number {
  return ranges.reduce((sum, { first, last }) => sum + last - first + 1, 0);
}
