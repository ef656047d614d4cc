import type { StripPicture } from "../../../checks/finding.ts";
import { inRanges } from "../../../timeline/lanes.ts";

/** One element, or a run of like elements drawn as one. Both ends are included. */
export interface StripPiece {
  readonly first: number;
  readonly last: number;
  readonly inside: boolean;
  readonly marked: boolean;
}

/** The marked ranges nearest to the focus whose edges are shown. */
const RANGES_SHOWN = 2;

/**
 * Shows each element that stands at an edge (of the allocation or of a marked range) or is the focus, and folds what
 * lies between, so that a million elements fit in a row. A folded piece is marked if any of its elements is.
 */
export function stripPieces({ length, marked, focus }: StripPicture): StripPiece[] {
  const distance = ({ first, last }: (typeof marked)[number]): number => Math.max(first - focus, focus - last, 0);
  const nearest = marked.toSorted((a, b) => distance(a) - distance(b)).slice(0, RANGES_SHOWN);
  const isInside = (index: number): boolean => index >= 0 && index < length;
  const edges = [0, length - 1, ...nearest.flatMap(({ first, last }) => [first - 1, last + 1])].filter(isInside);
  const shown = [...new Set([...edges, focus, ...nearest.flatMap(({ first, last }) => [first, last])])].sort(
    (a, b) => a - b,
  );

  return shown.flatMap((index, position) => {
    const single = { first: index, last: index, inside: isInside(index), marked: inRanges(marked, index) };
    const [first, last] = [index + 1, (shown[position + 1] ?? index + 1) - 1];
    if (first > last) return [single];
    const anyMarked = marked.some((range) => range.first <= last && range.last >= first);
    return [single, { first, last, inside: isInside(first), marked: anyMarked }];
  });
}
