import type { Moment } from "../../checks/finding.ts";
import { buildAxis, positionOf } from "../../timeline/axis.ts";
import { type Cell, cellIndexAt, cellsOf } from "../../timeline/cells.ts";
import { laneBit, warpOf } from "../../timeline/lanes.ts";
import type { BlockTimeline } from "../../timeline/model.ts";
import { foldRows, rowIndexOf } from "../../timeline/rows.ts";
import { lanesOf, WARP_SIZE } from "../../machine/views.ts";
import type { SharedMoment } from "../link/link.ts";

export interface Place {
  readonly moment: Moment;
  readonly line?: number;
  readonly barrier?: number;
}

function historyOf(block: BlockTimeline, thread: number): Cell[] {
  const warp = warpOf(thread);
  return cellsOf(block, buildAxis(block), {
    key: "",
    firstWarp: warp,
    lastWarp: warp,
    lanes: laneBit(thread),
    threads: [{ first: thread, last: thread }],
    count: 1,
    exists: true,
    depth: 0,
  });
}

function nameFor(block: BlockTimeline, thread: number, { moment, barrier }: Place): SharedMoment {
  const cells = historyOf(block, thread);
  const atBarrier = barrier !== undefined && block.barriers[barrier].clock === moment.clock;
  const cell = atBarrier
    ? cells.findLast(({ gate }) => gate?.index === barrier)!
    : cells[cellIndexAt(cells, positionOf(buildAxis(block), moment.clock))];
  const { state, line } = cell;
  const occurrence = cells.filter((other) => other.state === state && other.line === line).indexOf(cell);
  return { launch: moment.launch, block: moment.block, thread, line, occurrence, state };
}

/** Names a place on the timeline in the program's own terms, which outlast changes to the compiler. */
export function nameMoment(block: BlockTimeline, place: Place): SharedMoment {
  const { thread, warp } = place.moment;
  const own = nameFor(block, thread, place);
  if (own.state !== "masked" || !place.line) return own;
  // A row's bar shows a line as soon as any of its threads runs it.
  const rows = foldRows(block);
  for (const lane of lanesOf(rows[rowIndexOf(rows, thread)].lanes)) {
    const other = nameFor(block, warp * WARP_SIZE + lane, place);
    if (other.line === place.line) return other;
  }
  return own;
}

/** If the thread now comes to the line less often, this is the last time that it does. */
export function findMoment(block: BlockTimeline, shared: SharedMoment): Place | undefined {
  const { launch, thread, line, occurrence, state = "running" } = shared;
  if (thread >= block.threads) return undefined;
  const alike = historyOf(block, thread).filter((cell) => cell.state === state && cell.line === line);
  const cell = alike.at(occurrence) ?? alike.at(-1);
  if (!cell) return undefined;
  const clock = cell.clock + Math.min(cell.duration, 1);
  return {
    moment: { launch, block: block.block, warp: warpOf(thread), thread, clock },
    line: line || undefined,
    barrier: cell.gate?.index,
  };
}
