import { samePlace } from "../../ir/places.ts";
import type { WarpAccess } from "../../machine/observer.ts";
import type { Allocation } from "../../machine/views.ts";
import type { MachineWarp } from "../../machine/warp.ts";
import { pointBefore } from "../points.ts";
import { has, isWarpOf, laneNumber, laneOf } from "../threads.ts";
import { toBlock } from "./attention.ts";
import { apply, type Slices, warpAction } from "./history.ts";
import type { Inferior } from "./inferior.ts";

/** How far the thread's warp is run ahead, in instructions. */
const LOOK_AHEAD = 20_000;

/**
 * Where the focused thread reads or writes an allocation, in bytes from its start: on the line that it is about to
 * run, or else where it last did, or else where it will next. A second machine runs ahead, so the program does not move.
 */
export function* touchedOffset(
  inferior: Inferior,
  allocation: Allocation,
  firstOffset: number,
): Slices<number | undefined> {
  const { focus, history, symbols } = inferior;
  const [start] = inferior.stack(1);
  if (focus === "host" || !start) return undefined;
  const lane = laneNumber(focus);
  let touched: number | undefined;
  const access = ({ warp, lanes, offsets, allocation: { id } }: WarpAccess): void => {
    if (id === allocation.id && isWarpOf(warp, focus) && has(lanes, lane) && offsets[lane] >= firstOffset)
      touched = offsets[lane];
  };
  const attention = toBlock(focus);
  const machine = yield* history.review({ attention, observers: [{ access, cleanBlocks() {} }] });
  const last = touched;
  touched = undefined;
  const pausesBefore = (warp: MachineWarp): boolean => {
    const point = pointBefore(warp);
    const statement = symbols.statementAt(point);
    const leavesLine =
      statement && has(warp.active, lane) && point.depth <= start.depth && !samePlace(statement, start);
    return touched !== undefined || (last !== undefined && leavesLine === true);
  };
  apply(
    machine,
    warpAction(laneOf(machine, focus)!.warp),
    { instructions: machine.instructions + LOOK_AHEAD },
    { attention, pausesBefore },
  );
  return touched ?? last;
}
