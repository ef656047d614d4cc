import type { IndexRange } from "../checks/finding.ts";
import { comparePlaces, distinctPlaces, placeKey } from "../ir/places.ts";
import type { SourceLine } from "../ir/source.ts";
import { existingLanes, laneBit, threadRanges, warpOf } from "./lanes.ts";
import type { Barrier, BarrierGroup, BlockTimeline } from "./model.ts";

export function groupOf(barrier: Barrier, thread: number): BarrierGroup | undefined {
  return barrier.groups.find(({ lanes }) => lanes[warpOf(thread)] & laneBit(thread));
}

export function linesOf(barrier: Barrier): SourceLine[] {
  return distinctPlaces(barrier.groups).sort(comparePlaces);
}

/** The one that tells most of what went wrong: where the block hangs, or else the first that diverged. */
export function worstOf(barriers: readonly Barrier[]): Barrier | undefined {
  return barriers.find(({ deadlock }) => deadlock) ?? barriers.find(({ divergent }) => divergent);
}

export function exitOf({ places, exits }: BlockTimeline, thread: number): SourceLine {
  return places[exits[thread]];
}

/** The threads that had exited instead of coming. */
export function absentees(block: BlockTimeline, barrier: Barrier): IndexRange[] {
  return threadRanges(
    block.warps.map((_, warp) =>
      barrier.groups.reduce((rest, { lanes }) => rest & ~lanes[warp], existingLanes(block.threads, warp)),
    ),
  );
}

export interface LineArrivals extends SourceLine {
  /** When the block hung there, or the first time that the line diverged, or else every time. */
  readonly arrived: number;
  readonly divergent: boolean;
  /** How often threads stood there. */
  readonly times: number;
}

export function arrivalsByLine(block: BlockTimeline): LineArrivals[] {
  const byLine = new Map<string, LineArrivals>();
  for (const { groups, divergent, deadlock } of block.barriers) {
    for (const group of groups) {
      const { file, line, count } = group;
      const known = byLine.get(placeKey(group));
      const times = (known?.times ?? 0) + 1;
      byLine.set(
        placeKey(group),
        known?.divergent && !deadlock ? { ...known, times } : { file, line, arrived: count, divergent, times },
      );
    }
  }
  return [...byLine.values()];
}
