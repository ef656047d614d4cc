import type { IndexRange } from "../checks/finding.ts";
import { lanesOf, lowestLane, WARP_SIZE } from "../machine/views.ts";
import { countLanes, existingLanes, inRanges, laneBit, threadRanges, warpOf } from "./lanes.ts";
import type { BlockTimeline, WarpTrack } from "./model.ts";

/** As many as the pane shows without crowding. */
const FEW_ROWS = 6;

/** Threads with the same fate: several whole warps, some lanes of one warp, or one thread. */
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

/** The sets of lanes that went separate ways at some time. */
function paths(block: BlockTimeline, warp: number): number[] {
  const { running, waiting, exited } = block.warps[warp];
  return [...new Set([...running, ...waiting, ...exited])];
}

/** The sets of lanes that stood at different barriers, or left from different lines. */
function fates(block: BlockTimeline, warp: number): number[] {
  const divergent = block.barriers.filter((barrier) => barrier.divergent);
  const byExit = new Map<number, number>();
  block.exits.subarray(warp * WARP_SIZE, (warp + 1) * WARP_SIZE).forEach((place, lane) => {
    byExit.set(place, (byExit.get(place) ?? 0) | (1 << lane));
  });
  return [...divergent.flatMap(({ groups }) => groups.map(({ lanes }) => lanes[warp])), ...byExit.values()];
}

/** Unless it is to be `exact`, it does not matter which lanes take each path, so long as some do. */
function sameTrack(a: WarpTrack, b: WarpTrack, exact: boolean): boolean {
  return (
    a.clock === b.clock &&
    (["starts", "waiting", "exited", "places"] as const).every(
      (field) => a[field].length === b[field].length && a[field].every((value, phase) => value === b[field][phase]),
    ) &&
    a.running.every((lanes, phase) => (exact ? lanes === b.running[phase] : !lanes === !b.running[phase]))
  );
}

function sameHistory(block: BlockTimeline, a: number, b: number, exact: boolean): boolean {
  return (
    sameTrack(block.warps[a], block.warps[b], exact) &&
    block.barriers.every(({ groups }) => groups.every(({ lanes }) => lanes[a] === lanes[b]))
  );
}

function rowsBy(block: BlockTimeline, exact: boolean, distinctions: (warp: number) => number[]): Row[] {
  const rows: Row[] = [];
  block.warps.forEach((_, warp) => {
    const existing = existingLanes(block.threads, warp);
    const parts = partition(existing, distinctions(warp));
    const previous = rows.at(-1);
    if (parts[0] === -1 && previous?.lanes === -1 && sameHistory(block, previous.firstWarp, warp, exact)) {
      rows[rows.length - 1] = makeRow(previous.firstWarp, warp, -1, 0);
    } else {
      rows.push(...parts.map((lanes) => makeRow(warp, warp, lanes, 0)));
    }
    if (existing !== -1) rows.push({ ...makeRow(warp, warp, ~existing, 0), exists: false });
  });
  return rows;
}

/** The fewest rows in each of which all the threads have the very same history. */
export function exactRows(block: BlockTimeline): Row[] {
  return rowsBy(block, true, (warp) => [...paths(block, warp), ...fates(block, warp)]);
}

/**
 * The rows to show first: the exact ones if they are few, and else one for the lanes of a warp that share a fate,
 * whichever branches they took on the way. Threads in `apart` get a row each.
 */
export function foldRows(block: BlockTimeline, apart: readonly number[] = []): Row[] {
  const few = exactRows(block).length <= FEW_ROWS;
  return rowsBy(block, few, (warp) => [
    ...(few ? paths(block, warp) : []),
    ...fates(block, warp),
    ...apart.filter((thread) => warpOf(thread) === warp).map(laneBit),
  ]);
}

function childrenOf(block: BlockTimeline, { firstWarp, lastWarp, lanes, depth }: Row): Row[] {
  if (firstWarp < lastWarp) {
    return Array.from({ length: lastWarp - firstWarp + 1 }, (_, index) =>
      makeRow(firstWarp + index, firstWarp + index, lanes, depth + 1),
    );
  }
  const histories = partition(lanes, paths(block, firstWarp));
  const parts = histories.length > 1 ? histories : lanesOf(lanes).map((lane) => 1 << lane);
  return parts.map((part) => makeRow(firstWarp, firstWarp, part, depth + 1));
}

/** Each row whose key is given is followed by its warps, its different histories, or its threads. */
export function unfoldRows(block: BlockTimeline, rows: readonly Row[], keys: ReadonlySet<string>): Row[] {
  return rows.flatMap((row) => {
    if (row.count === 1 || !row.exists) return [row];
    if (!keys.has(row.key)) return [{ ...row, unfolded: false }];
    return [{ ...row, unfolded: true }, ...unfoldRows(block, childrenOf(block, row), keys)];
  });
}

export function firstThread(row: Row): number {
  return row.threads[0].first;
}

/** The index of the narrowest row that holds the thread, or -1. */
export function rowIndexOf(rows: readonly Row[], thread: number): number {
  return rows.findLastIndex((row) => inRanges(row.threads, thread));
}
