import { placeKey } from "../ir/places.ts";
import { linesOf } from "./barriers.ts";
import type { Barrier, BlockTimeline } from "./model.ts";

/**
 * The stretch of the axis given to one barrier, in which no time passes. Without it, a barrier that nobody
 * waited long for would have nowhere to show who came.
 */
export interface Gate {
  readonly index: number;
  readonly barrier: Barrier;
  readonly start: number;
  readonly end: number;
  /** Wide enough for words: a divergence that is worth pointing at. */
  readonly featured: boolean;
}

/** A position is a clock plus the widths of the gates before it. */
export interface Axis {
  readonly gates: readonly Gate[];
  readonly length: number;
}

/** Widths are shares of the block's duration. */
const GATE_WIDTH = 0.035;
const ALL_GATES_WIDTH = 0.3;
const FEATURED_WIDTH = 0.42;
const ALL_FEATURED_WIDTH = 0.9;
const TAIL_WIDTH = 0.16;
const MOST_FEATURED = 3;

export function buildAxis({ barriers, end }: BlockTimeline): Axis {
  // What diverges right after a divergence mostly follows from it, so only the first of a series is featured.
  // A deadlock always is.
  const featured = new Map<string, Barrier>();
  barriers.forEach((barrier, index) => {
    const opensSeries = barrier.divergent && !barriers[index - 1]?.divergent && featured.size < MOST_FEATURED;
    if (!opensSeries && !barrier.deadlock) return;
    const lines = linesOf(barrier).map(placeKey).join();
    if (barrier.deadlock || !featured.has(lines)) featured.set(lines, barrier);
  });
  const wide = new Set(featured.values());
  const duration = Math.max(end, 1);
  const plainWidth = duration * Math.min(GATE_WIDTH, ALL_GATES_WIDTH / barriers.length);
  const featuredWidth = duration * Math.min(FEATURED_WIDTH, ALL_FEATURED_WIDTH / wide.size);

  let inserted = 0;
  const gates = barriers.map((barrier, index) => {
    const start = barrier.clock + inserted;
    inserted += wide.has(barrier) ? featuredWidth : plainWidth;
    return { index, barrier, start, end: barrier.clock + inserted, featured: wide.has(barrier) };
  });
  return { gates, length: duration * (1 + TAIL_WIDTH) + inserted };
}

/** The first index at which `reached` holds, given that it holds from there on; else the length. */
export function firstWhere<Item>(items: readonly Item[], reached: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (reached(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The middle of the instruction that brings a warp's clock to this value. */
export function positionOf({ gates }: Axis, clock: number): number {
  const time = clock - 0.5;
  const before = gates[firstWhere(gates, (gate) => gate.barrier.clock > time) - 1];
  return before ? before.end + time - before.barrier.clock : time;
}

/** Where a warp stands that is about to run on from this clock, and so has passed any barrier at it. */
export function positionAt(axis: Axis, clock: number): number {
  return positionOf(axis, clock + 1) - 0.5;
}

/** The clock at a position. All of a gate has its barrier's, and whatever follows the gate a later one. */
export function clockAt({ gates }: Axis, position: number): number {
  const before = gates[firstWhere(gates, (gate) => gate.start > position) - 1];
  return before
    ? before.barrier.clock + (position < before.end ? 0 : Math.max(1, Math.floor(position - before.end)))
    : Math.floor(position);
}
