import type { IndexRange } from "../checks/finding.ts";
import { lowestLane, WARP_SIZE } from "../machine/views.ts";

export function warpOf(thread: number): number {
  return Math.floor(thread / WARP_SIZE);
}

export function laneBit(thread: number): number {
  return 1 << (thread % WARP_SIZE);
}

export function countLanes(lanes: number): number {
  let count = 0;
  for (let rest = lanes; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The lanes of a warp that a block of this many threads fills. */
export function existingLanes(threads: number, warp: number): number {
  const count = threads - warp * WARP_SIZE;
  return count >= WARP_SIZE ? -1 : ~(-1 << count);
}

/** The threads in consecutive warps' sets of lanes. */
export function threadRanges(lanesByWarp: ArrayLike<number>, firstWarp = 0): IndexRange[] {
  const ranges: { first: number; last: number }[] = [];
  for (let index = 0; index < lanesByWarp.length; index++) {
    for (let rest = lanesByWarp[index]; rest !== 0; rest &= rest - 1) {
      const thread = (firstWarp + index) * WARP_SIZE + lowestLane(rest);
      const previous = ranges.at(-1);
      if (previous?.last === thread - 1) previous.last = thread;
      else ranges.push({ first: thread, last: thread });
    }
  }
  return ranges;
}

export function inRanges(ranges: readonly IndexRange[], index: number): boolean {
  return ranges.some(({ first, last }) => first <= index && index <= last);
}
