import { effectsOf } from "../../ir/builtins.ts";
import type { Instruction } from "../../ir/instructions.ts";
import { findLoops, successors } from "../../ir/flow.ts";
import type { Position } from "../../machine/views.ts";
import { userFrames } from "../threads.ts";

/* Questions about the ways that a thread can take through the code, whichever it took in this run. */

/** The instructions that can follow the one at `from`, up to those for which `stopsAt` holds. `code.length` is the end. */
function reachable(code: readonly Instruction[], from: number, stopsAt: (index: number) => boolean): Set<number> {
  const reached = new Set(successors(code, from));
  for (const index of reached)
    if (index < code.length && !stopsAt(index)) for (const next of successors(code, index)) reached.add(next);
  return reached;
}

function synchronises(instruction: Instruction): boolean {
  const orders = instruction.op === "builtin" ? effectsOf(instruction.name).orders : undefined;
  return orders === "warp" || orders === "block";
}

/** Whether a thread can get from here to the kernel's end without a barrier or a `__syncwarp`. In doubt, it can. */
export function mayExitWithoutSync({ function: { code }, index, caller }: Position): boolean {
  const returns = reachable(code, index, (at) => synchronises(code[at])).has(code.length);
  return returns && (!caller || mayExitWithoutSync(caller));
}

/** Two frames of one function. */
export type FramePair = readonly [Position, Position];

/** The outermost frames at which two call stacks differ. They are in one function, unless the kernels differ. */
export function partingFrames(a: Position, b: Position): FramePair | undefined {
  const [ours, theirs] = [a, b].map((position) => userFrames(position).reverse());
  const depth = ours.findIndex((frame, at) => frame.instruction !== theirs[at]?.instruction);
  return ours[depth] && theirs[depth] && [ours[depth], theirs[depth]];
}

/** Whether a thread can get from one frame to the other, without passing the instructions at `avoided`. */
export function leadsTo(from: Position, to: Position, avoided: readonly number[] = []): boolean {
  if (from.function !== to.function) return false;
  return reachable(from.function.code, from.index, (index) => avoided.includes(index)).has(to.index);
}

/** Whether `middle` stands between the other two in the code, on a path from the one to the other. */
export function liesBetween(start: Position, middle: Position, end: Position): boolean {
  const [before, after] = [partingFrames(start, middle), partingFrames(middle, end)];
  if (!before || !after) return false;
  return (
    before[0].index < before[1].index && after[0].index < after[1].index && leadsTo(...before) && leadsTo(...after)
  );
}

/** Whether one thread can reach both frames, the earlier first, without going round a loop. */
export function areOnOnePath([first, second]: FramePair): boolean {
  const { code } = first.function;
  return reachable(code, first.index, (index) => index < first.index || index > second.index).has(second.index);
}

export interface Loop {
  /** A frame that is inside the loop. */
  readonly frame: Position;
  readonly start: number;
  readonly end: number;
}

/** The innermost loop of the frame's own function that holds both the frame and the instruction at `other`. */
export function loopInFunction(frame: Position, other = frame.index): Loop | undefined {
  const [start, end] =
    [...findLoops(frame.function.code)]
      .filter(([from, to]) => from <= Math.min(frame.index, other) && Math.max(frame.index, other) < to)
      .sort(([a], [b]) => b - a)[0] ?? [];
  return start === undefined ? undefined : { frame, start, end };
}

/** The innermost loop that holds both frames, in their function or in one that calls it. */
export function loopAround([a, b]: FramePair): Loop | undefined {
  let loop = loopInFunction(a, b.index);
  for (const caller of userFrames(a).slice(1)) loop ??= loopInFunction(caller);
  return loop;
}

/** The frame of `position`'s stack that is in the same call of a function as `frame`. */
export function frameBeside(frame: Position, position: Position | undefined): Position | undefined {
  if (!position || (position.function === frame.function && position.caller === frame.caller)) return position;
  return frameBeside(frame, position.caller);
}
