import type { IndexRange } from "../checks/finding.ts";
import { lanesOf, lowestLane } from "../machine/views.ts";
import { countLanes, existingLanes, inRanges, laneBit, threadRanges, warpOf } from "./lanes.ts";
import type { BlockTimeline, WarpTrack } from "./model.ts";

/** Threads with the same history: several whole warps, some lanes of one warp, or one thread. */
export interface Row {
  readonly key: string;
  readonly firstWarp: number;
  readonly lastWarp: number;
  /** The same in each of its warps. */
  readonly lanes: number;
  readonly threads: readonly IndexRange[];
  readonly count: number;
  /** False for the lanes of a partial warp that the block does not fill. */
  readonly exists: boolean;
  readonly depth: number;
  /** Absent where there is nothing to unfold. */
  readonly unfolded?: boolean;
}

function makeRow(firstWarp: number, lastWarp: number, lanes: number, depth: number): Row {
  const warps = lastWarp - firstWarp + 1;
  return {
    key: `${firstWarp}-${lastWarp}:${lanes}`,
    firstWarp,
    lastWarp,
    lanes,
    threads: threadRanges(new Int32Array(warps).fill(lanes), firstWarp),
    count: warps * countLanes(lanes),
    exists: true,
    depth,
  };
}

/** Parts the lanes so that no set cuts through a part. */
function partition(lanes: number, sets: Iterable<number>): number[] {
  let parts = [lanes];
  for (const set of new Set(sets)) parts = parts.flatMap((part) => [part & set, part & ~set].filter(Boolean));
  return parts.sort((a, b) => lowestLane(a) - lowestLane(b));
}

function* distinctions(block: BlockTimeline, warp: number, apart: readonly number[]): Iterable<number> {
  const { running, waiting, exited } = block.warps[warp];
  yield* running;
  yield* waiting;
  yield* exited;
  for (const { groups, divergent } of block.barriers) if (divergent) yield* groups.map(({ lanes }) => lanes[warp]);
  yield* apart.filter((thread) => warpOf(thread) === warp).map(laneBit);
}

function sameTrack(a: WarpTrack, b: WarpTrack): boolean {
  return (
    a.clock === b.clock &&
    (["starts", "running", "waiting", "exited", "lines"] as const).every(
      (field) => a[field].length === b[field].length && a[field].every((value, phase) => value === b[field][phase]),
    )
  );
}

function sameHistory(block: BlockTimeline, a: number, b: number): boolean {
  return (
    sameTrack(block.warps[a], block.warps[b]) &&
    block.barriers.every(({ groups }) => groups.every(({ lanes }) => lanes[a] === lanes[b]))
  );
}

/** The fewest rows that tell all the histories. Threads in `apart` get a row each. */
export function foldRows(block: BlockTimeline, apart: readonly number[] = []): Row[] {
  const rows: Row[] = [];
  block.warps.forEach((_, warp) => {
    const existing = existingLanes(block.threads, warp);
    const parts = partition(existing, distinctions(block, warp, apart));
    const previous = rows.at(-1);
    if (parts[0] === -1 && previous?.lanes === -1 && sameHistory(block, previous.firstWarp, warp)) {
      rows[rows.length - 1] = makeRow(previous.firstWarp, warp, -1, 0);
    } else {
      rows.push(...parts.map((lanes) => makeRow(warp, warp, lanes, 0)));
    }
    if (existing !== -1) rows.push({ ...makeRow(warp, warp, ~existing, 0), exists: false });
  });
  return rows;
}

function childrenOf({ firstWarp, lastWarp, lanes, depth }: Row): Row[] {
  if (firstWarp < lastWarp) {
    return Array.from({ length: lastWarp - firstWarp + 1 }, (_, index) =>
      makeRow(firstWarp + index, firstWarp + index, lanes, depth + 1),
    );
  }
  return lanesOf(lanes).map((lane) => makeRow(firstWarp, firstWarp, 1 << lane, depth + 1));
}

/** Each row whose key is given is followed by its warps, or by its threads. */
export function unfoldRows(rows: readonly Row[], keys: ReadonlySet<string>): Row[] {
  return rows.flatMap((row) => {
    if (row.count === 1 || !row.exists) return [row];
    if (!keys.has(row.key)) return [{ ...row, unfolded: false }];
    return [{ ...row, unfolded: true }, ...unfoldRows(childrenOf(row), keys)];
  });
}

export function firstThread(row: Row): number {
  return row.threads[0].first;
}

/** The index of the narrowest row that holds the thread, or -1. */
export function rowIndexOf(rows: readonly Row[], thread: number): number {
  return rows.findLastIndex((row) => inRanges(row.threads, thread));
}
