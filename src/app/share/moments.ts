import type { Moment } from "../../checks/finding.ts";
import { samePlace } from "../../ir/places.ts";
import type { SourceLine } from "../../ir/source.ts";
import { buildAxis, positionOf } from "../../timeline/axis.ts";
import { type Cell, cellIndexAt, cellsOf } from "../../timeline/cells.ts";
import { laneBit, warpOf } from "../../timeline/lanes.ts";
import type { BlockTimeline } from "../../timeline/model.ts";
import { foldRows, rowIndexOf } from "../../timeline/rows.ts";
import { lanesOf, WARP_SIZE } from "../../machine/views.ts";
import type { SharedMoment } from "../link/link.ts";

export interface Place {
  readonly moment: Moment;
  readonly asRun?: SourceLine;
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
  const { state, place } = cell;
  const occurrence = cells.filter((other) => other.state === state && samePlace(other.place, place)).indexOf(cell);
  return {
    launch: moment.launch,
    block: moment.block,
    thread,
    file: place.file || undefined,
    line: place.line,
    occurrence,
    state,
  };
}

/** Names a place on the timeline in the program's own terms, which outlast changes to the compiler. */
export function nameMoment(block: BlockTimeline, place: Place): SharedMoment {
  const { thread, warp } = place.moment;
  const own = nameFor(block, thread, place);
  if (own.state !== "masked" || !place.asRun) return own;
  // A row's bar shows a line as soon as any of its threads runs it.
  const rows = foldRows(block);
  for (const lane of lanesOf(rows[rowIndexOf(rows, thread)].lanes)) {
    const other = nameFor(block, warp * WARP_SIZE + lane, place);
    if (samePlace(other, place.asRun)) return other;
  }
  return own;
}

/** If the thread now comes to the line less often, this is the last time that it does. */
export function findMoment(block: BlockTimeline, shared: SharedMoment): Place | undefined {
  const { launch, thread, file, line, occurrence, state = "running" } = shared;
  if (thread >= block.threads) return undefined;
  // A link of version 1 names no file, since it holds only one.
  const isThere = (place: SourceLine): boolean => place.line === line && (file === undefined || place.file === file);
  const alike = historyOf(block, thread).filter((cell) => cell.state === state && isThere(cell.place));
  const cell = alike.at(occurrence) ?? alike.at(-1);
  if (!cell) return undefined;
  const clock = cell.clock + Math.min(cell.duration, 1);
  return {
    moment: { launch, block: block.block, warp: warpOf(thread), thread, clock },
    asRun: line > 0 ? cell.place : undefined,
    barrier: cell.gate?.index,
  };
}
