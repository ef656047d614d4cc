import type { SourceLine } from "../ir/source.ts";
import type { MachineBlock } from "../machine/block.ts";
import type { Frame } from "../machine/frame.ts";
import type { Machine } from "../machine/machine.ts";
import { type Dim3, lowestLane, type Warp, WARP_SIZE } from "../machine/views.ts";
import type { LaneGroup, MachineWarp } from "../machine/warp.ts";
import { callerPoint, type Point, pointBefore, pointWithin } from "./points.ts";
import type { ThreadStatus } from "./state.ts";
import type { Symbols, UserFunction } from "./symbols.ts";

/** Names a thread in every replay of a run. */
export type ThreadId = DeviceThread | "host";

export interface DeviceThread {
  readonly launch: number;
  readonly block: number;
  readonly thread: number;
}

/** A thread in one machine. Going backwards makes a new machine, so keep a `ThreadId` instead of this. */
export interface Lane {
  readonly warp: MachineWarp;
  readonly lane: number;
}

/** Where a thread is: at the instruction that it will run next, or in which it waits. */
export interface Standing {
  readonly status: Exclude<ThreadStatus, "exited">;
  readonly frame: Frame;
  /** Into the code that the frame runs. */
  readonly index: number;
  readonly point: Point;
}

/** One call of a user's function by one thread. */
export interface Activation extends Lane, SourceLine, Point {
  readonly function: UserFunction;
}

export const has = (lanes: number, lane: number): boolean => ((lanes >>> lane) & 1) === 1;
export const triple = ({ x, y, z }: Dim3): string => `(${x},${y},${z})`;

export function idOf({ warp, lane }: Lane): ThreadId {
  const { block, index } = warp;
  return block ? { launch: block.launch.index, block: block.index, thread: index * WARP_SIZE + lane } : "host";
}

export function sameThread(a: ThreadId, b: ThreadId): boolean {
  if (a === "host" || b === "host") return a === b;
  return a.launch === b.launch && a.block === b.block && a.thread === b.thread;
}

export function isWarpOf({ block, index }: Warp, id: ThreadId): boolean {
  if (id === "host" || !block) return id === "host" && !block;
  return block.index === id.block && block.launch.index === id.launch && index === Math.floor(id.thread / WARP_SIZE);
}

export const laneNumber = (id: ThreadId): number => (id === "host" ? 0 : id.thread % WARP_SIZE);

/** The blocks that have started and still have a thread, in order. */
export function liveBlocks(machine: Machine): MachineBlock[] {
  const resident = machine.queue.running?.resident ?? [];
  return resident.filter(({ warps }) => warps.some(({ alive }) => alive !== 0)).sort((a, b) => a.index - b.index);
}

export function residentBlock(machine: Machine, index: number): MachineBlock | undefined {
  return machine.queue.running?.resident.find((block) => block.index === index);
}

export function laneIn(block: MachineBlock, thread: number): Lane {
  return { warp: block.warps[Math.floor(thread / WARP_SIZE)], lane: thread % WARP_SIZE };
}

/** Nothing for a thread that has not started or has exited. */
export function laneOf(machine: Machine, id: ThreadId): Lane | undefined {
  if (id === "host") return { warp: machine.host, lane: 0 };
  const block = machine.queue.running?.index === id.launch ? residentBlock(machine, id.block) : undefined;
  const found = block && laneIn(block, id.thread);
  return found?.warp && has(found.warp.alive, found.lane) ? found : undefined;
}

/** The lane that represents a warp. The warp must have a lane that has not exited. */
export function leadingLane(warp: MachineWarp): Lane {
  return { warp, lane: lowestLane(warp.active || warp.alive) };
}

export function standingOf({ warp, lane }: Lane): Standing | undefined {
  const standing = (status: Standing["status"], { frame, pc }: Omit<LaneGroup, "lanes">, waits: boolean): Standing =>
    waits
      ? { status, frame, index: pc - 1, point: pointWithin(frame, pc - 1) }
      : { status, frame, index: pc, point: pointBefore({ frame, pc }) };
  if (has(warp.active, lane)) {
    const awaitsDevice =
      warp === warp.machine.main && warp.machine.isHostHeld && warp.machine.queue.running !== undefined;
    return standing("active", warp, awaitsDevice);
  }
  const among = (groups: readonly LaneGroup[], status: Standing["status"], waits: boolean): Standing | undefined => {
    const group = groups.find(({ lanes }) => has(lanes, lane));
    return group && standing(status, group, waits);
  };
  return (
    among(warp.ready, "divergent", false) ??
    among(warp.atBarriers, "at-barrier", true) ??
    among(warp.inIntrinsics, "at-intrinsic", true) ??
    among(warp.sleepers, "spinning", false)
  );
}

/** Innermost first. A thread inside one of our headers is shown at the user's call. */
export function* activationsOf(symbols: Symbols, thread: Lane): Generator<Activation, undefined> {
  for (let point = standingOf(thread)?.point; point; point = callerPoint(point)) {
    const owner = symbols.of(point.code);
    if (!owner) continue;
    const { range } = owner.code.code[Math.min(point.index, owner.code.code.length - 1)];
    const { file, line } = range.library ? owner.code.range : range;
    yield { ...point, warp: thread.warp, lane: thread.lane, function: owner, file, line };
  }
}

export const innermost = (symbols: Symbols, thread: Lane): Activation | undefined =>
  activationsOf(symbols, thread).next().value;
