import type { IndexRange } from "../checks/finding.ts";
import { existingLanes, laneBit, threadRanges, warpOf } from "./lanes.ts";
import type { Barrier, BarrierGroup, BlockTimeline } from "./model.ts";

export function groupOf(barrier: Barrier, thread: number): BarrierGroup | undefined {
  return barrier.groups.find(({ lanes }) => lanes[warpOf(thread)] & laneBit(thread));
}

export function linesOf(barrier: Barrier): number[] {
  return [...new Set(barrier.groups.map(({ line }) => line))].sort((a, b) => a - b);
}

/** The threads that had exited instead of coming. */
export function absentees(block: BlockTimeline, barrier: Barrier): IndexRange[] {
  return threadRanges(
    block.warps.map((_, warp) =>
      barrier.groups.reduce((rest, { lanes }) => rest & ~lanes[warp], existingLanes(block.threads, warp)),
    ),
  );
}

export interface LineArrivals {
  readonly line: number;
  /** The first time that the line diverged, or else every time. */
  readonly arrived: number;
  readonly divergent: boolean;
  /** How often threads stood there. */
  readonly times: number;
}

export function arrivalsByLine(block: BlockTimeline): LineArrivals[] {
  const byLine = new Map<number, LineArrivals>();
  for (const { groups, divergent } of block.barriers) {
    for (const { line, count } of groups) {
      const known = byLine.get(line);
      const times = (known?.times ?? 0) + 1;
      byLine.set(line, known?.divergent ? { ...known, times } : { line, arrived: count, divergent, times });
    }
  }
  return [...byLine.values()];
}
