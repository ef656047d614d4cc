import type { IndexRange, LaunchShape } from "../../checks/finding.ts";
import { absentees, groupOf } from "../../timeline/barriers.ts";
import type { Cell } from "../../timeline/cells.ts";
import type { Barrier, BarrierGroup, BlockTimeline } from "../../timeline/model.ts";
import type { Row } from "../../timeline/rows.ts";
import { countIn, formatRanges } from "../i18n/ranges.ts";
import type { TextsOf } from "../i18n/texts.ts";
import type { timelineTexts } from "./texts.ts";

export type TimelineTexts = TextsOf<typeof timelineTexts>;

/** "fold<<<1, (8, 8)>>>" */
export function launchName({ kernel, grid, block }: LaunchShape): string {
  const size = ([x, y, z]: LaunchShape["grid"]): string =>
    z > 1 ? `(${x}, ${y}, ${z})` : y > 1 ? `(${x}, ${y})` : `${x}`;
  return `${kernel}<<<${size(grid)}, ${size(block)}>>>`;
}

export function threadsName(t: TimelineTexts, ranges: readonly IndexRange[], most?: number): string {
  return t("threads", { count: countIn(ranges), threads: formatRanges(ranges, most) });
}

export function warpsName(t: TimelineTexts, { firstWarp, lastWarp }: Row): string {
  return t(firstWarp === lastWarp ? "warp" : "warps", { first: firstWarp, last: lastWarp });
}

/** The line, and whatever else it takes to tell the group from another on that line. */
export function placeName(t: TimelineTexts, barrier: Barrier, group: BarrierGroup): string {
  const { line, callLines, iterations } = group;
  const twin = barrier.groups.find((other) => other !== group && other.line === line);
  const caller = twin && callLines.find((callLine, depth) => callLine !== twin.callLines[depth]);
  if (caller !== undefined) return t("placeInCall", { line, caller });
  const iteration = twin && iterations.find((count, depth) => count !== twin.iterations[depth]);
  return iteration === undefined ? t("place", { line }) : t("placeInIteration", { line, iteration: iteration + 1 });
}

export function tailName(t: TimelineTexts, { ending }: BlockTimeline): string {
  return ending === "finished" ? "" : t(`tail-${ending}`);
}

export function describeCell(t: TimelineTexts, block: BlockTimeline, cell: Cell, thread: number): string {
  const { state, line, gate } = cell;
  switch (state) {
    case "running":
    case "waiting":
      return t(line > 0 ? state : `${state}Unplaced`, { line });
    case "arrived": {
      const { count } = groupOf(gate!.barrier, thread)!;
      return t(gate!.barrier.divergent ? "stranded" : "arrived", { line, count, total: block.threads });
    }
    case "unknown":
      return tailName(t, block);
    case "masked":
    case "exited":
    case "missing":
      return t(state, { line });
  }
}

function describeDivergence(t: TimelineTexts, block: BlockTimeline, barrier: Barrier): string[] {
  const [{ count, line }, second] = barrier.groups;
  const places = barrier.groups
    .slice(0, 3)
    .map((group) => t("captionGroup", { count: group.count, place: placeName(t, barrier, group) }))
    .concat(barrier.groups.length > 3 ? ["…"] : []);
  const exited = absentees(block, barrier);
  return [
    second
      ? t("captionParted", { places: places.join("; ") })
      : t("captionMissed", { count, line, total: block.threads }),
    ...(exited.length > 0 ? [t("captionExited", { count: countIn(exited), threads: formatRanges(exited) })] : []),
  ];
}

/** The block's story in a sentence or two: that of the given divergent barrier, if there is one. */
export function describeBlock(t: TimelineTexts, block: BlockTimeline, divergent: Barrier | undefined): string {
  const count = block.barriers.length;
  const story = divergent
    ? describeDivergence(t, block, divergent)
    : [t(count ? "captionMet" : "captionNone", { count })];
  return [...story, ...(block.ending === "finished" ? [] : [t(`caption-${block.ending}`)])].join(" ");
}
