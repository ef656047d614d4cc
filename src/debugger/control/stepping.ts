import { samePlace } from "../../ir/places.ts";
import type { SourceLine } from "../../ir/source.ts";
import type { MachineWarp } from "../../machine/warp.ts";
import { pointBefore } from "../points.ts";
import { closingOf, type CodeLocation, entryOf, showsPrologue } from "../symbols.ts";
import {
  type Activation,
  has,
  idOf,
  isWarpOf,
  type Lane,
  laneNumber,
  laneOf,
  leadingLane,
  liveBlocks,
  type ThreadId,
} from "../threads.ts";
import { toInstructions, toThread } from "./attention.ts";
import { SCHEDULE, type Slices, warpAction } from "./history.ts";
import type { Arrival, Inferior, CallBoundary } from "./inferior.ts";
import { type Goal, type Motion, NO_GOAL } from "./motion.ts";
import { arrivalAt, canRelease, resume, withoutIgnored } from "./resuming.ts";

/** After this many steps of one warp, the others get to run too: it may be waiting for them in an ordinary loop. */
const STEPS_ALONE = 1 << 21;

/** Asked before each instruction of the stepping thread: whether it has arrived, and if so, whether at a boundary of a call. */
export type Destination = (warp: MachineWarp) => boolean | CallBoundary;

export type LineStep = "step" | "next" | "until";

/** The start of another line. Only `step` looks for one in the calls on the way, and `until` takes none that is earlier. */
export function nextLine({ symbols, stop }: Inferior, from: Activation, how: LineStep): Destination {
  let line: SourceLine | undefined = from;
  let { index } = from;
  let { depth } = from;
  let isLeaving = stop?.boundary?.kind === "epilogue";
  return (warp) => {
    if (isLeaving) return (isLeaving = false);
    const point = pointBefore(warp);
    const { code } = point.code;
    const pc = point.index;
    if (!point.begins) return false;
    if (point.depth < depth) {
      ({ depth } = point);
      line = code[pc - 1].range;
      index = -1;
    }
    const owner = point.depth === depth || how === "step" ? symbols.of(point.code) : undefined;
    if (!owner) return false;
    const statement = owner.statements[pc];
    if (point.depth > depth) {
      const entry = statement && entryOf(owner);
      return entry && entry.index === pc && showsPrologue(owner) && !samePlace(entry, statement)
        ? { kind: "prologue", file: entry.file, line: entry.line }
        : statement !== undefined;
    }
    if (statement && !samePlace(statement, line) && (how !== "until" || pc > index)) return true;
    const instruction = code[pc];
    if (instruction.op === "jump" && instruction.target <= pc && !samePlace(instruction.range, line) && how !== "until")
      line = undefined;
    return (
      !warp.block &&
      instruction.op === "return" &&
      !samePlace(closingOf(owner), line) && { kind: "epilogue", ...closingOf(owner) }
    );
  };
}

export function callerOf({ depth }: Activation): Destination {
  return (warp) => pointBefore(warp).depth < depth;
}

/** One of the locations, or the end of the call. Unless `anyFrame`, the location counts only in that call. */
export function locationOrReturn(from: Activation, locations: readonly CodeLocation[], anyFrame: boolean): Destination {
  let hasMoved = false;
  return (warp) => {
    const { code, index, depth, begins } = pointBefore(warp);
    const here =
      begins &&
      (anyFrame || depth === from.depth) &&
      locations.some((each) => each.index === index && each.function.code === code);
    const arrived = depth < from.depth || (here && hasMoved);
    hasMoved = true;
    return arrived;
  };
}

/** Moves the focus on from a thread that has exited: to another of its warp, block or kernel, or to whatever runs next. */
function* successor(motion: Motion, { warp }: Lane): Slices<Arrival> {
  const { machine, symbols } = motion.inferior;
  const candidates =
    machine.queue.running === warp.block?.launch
      ? [warp, ...warp.block!.warps, ...liveBlocks(machine).flatMap((block) => block.warps)]
      : [];
  let next = candidates.find(({ active }) => active !== 0) ?? candidates.find(({ alive }) => alive !== 0);
  if (!next) {
    const stopped = yield* resume(motion, (each) => symbols.statementAt(pointBefore((next = each))) !== undefined);
    if (stopped) return stopped;
  }
  return { reason: { kind: "step" }, focus: idOf(leadingLane(next!)) };
}

/** Runs a device thread's warp until `goal`. Other warps run only if it waits for them. Returns a mask of those warps. */
function* runWarp(motion: Motion, { warp, lane }: Lane, goal: Goal): Slices<number> {
  const { machine } = motion.inferior;
  const block = warp.block!;
  const isGone = (): boolean => !has(warp.alive, lane) || machine.queue.running !== block.launch;
  const done: Goal = (each) => isGone() || goal(each);
  let others = 0;
  for (;;) {
    if (warp.active !== 0 && (yield* motion.advance(warpAction(warp), done, { budget: STEPS_ALONE }))) return others;
    if (isGone()) return others;
    if (warp.active !== 0 || warp.sleepers.length > 0) break;
    for (const other of block.warps) {
      if (other.active === 0 || isGone()) continue;
      others |= 1 << other.index;
      yield* motion.advance(warpAction(other), NO_GOAL, { budget: STEPS_ALONE });
    }
    if (!isGone() && canRelease(block)) yield* motion.advance({ kind: "release", block: block.index });
    if (warp.active === 0) break;
  }
  if (!isGone()) yield* motion.advance(SCHEDULE, done);
  return others;
}

/** Moves a thread to a destination, or to a breakpoint that it meets first. `calls` are where on the host that can be, if known. */
export function* stepThread(
  motion: Motion,
  focus: ThreadId,
  destination: Destination,
  calls?: readonly Activation[],
): Slices<Arrival> {
  const { inferior } = motion;
  const thread = laneOf(inferior.machine, focus)!;
  const lane = laneNumber(focus);
  let arrival = undefined as Arrival | undefined;
  // On the host, `resume` checks the breakpoints.
  let checksBreakpoints = false;
  const goal: Goal = (warp) => {
    if (!isWarpOf(warp, focus) || !has(warp.active, lane)) return false;
    const hit = checksBreakpoints ? withoutIgnored(inferior.breakpoints.hit(warp, 1 << lane)) : undefined;
    checksBreakpoints = focus !== "host";
    const verdict = hit ? false : destination(warp);
    if (hit) arrival = arrivalAt(inferior, hit);
    else if (verdict) arrival = { reason: { kind: "step" }, focus, boundary: verdict === true ? undefined : verdict };
    return arrival !== undefined;
  };
  if (focus === "host") {
    const attention = calls ? toInstructions(calls.map(({ code }) => code)) : toThread(focus);
    return (yield* resume(motion, goal, attention)) ?? arrival!;
  }

  const others = yield* runWarp(motion, thread, goal);
  const reached = arrival ?? (yield* successor(motion, thread));
  if (others === 0) return reached;
  const warning = `warning: Warp(s) other than the current warp had to be single-stepped:0x${(others >>> 0).toString(16).padStart(16, "0")}`;
  return { ...reached, warning };
}
