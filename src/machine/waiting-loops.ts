// Finds the loops in which a kernel may wait for another thread to change memory. Only they are watched for that (spin.ts).
import { effectsOf } from "../ir/builtins.ts";
import { findLoops, jumpTargets, registersRead, registersWritten, successors } from "../ir/flow.ts";
import type { Instruction } from "../ir/instructions.ts";
import type { IrFunction } from "../ir/program.ts";
import type { Routines } from "./routines.ts";
import type { MachineWarp } from "./warp.ts";

/** In instructions. A longer loop is taken to wait. */
const LARGEST_LOOP = 4000;

const isAtomic = (instruction: Instruction): boolean =>
  instruction.op === "builtin" && effectsOf(instruction.name).isAtomic === true;
const mayPoll = (instruction: Instruction): boolean =>
  instruction.op === "call" || isAtomic(instruction) || (instruction.op === "load" && instruction.volatile);
const mayRead = (instruction: Instruction): boolean =>
  mayPoll(instruction) || instruction.op === "load" || instruction.op === "copy";

/** The instructions of a loop that the result of `code[source]` flows into. */
function dependents(code: readonly Instruction[], start: number, end: number, sources: readonly number[]): Set<number> {
  const found = new Set<number>();
  const writers = new Set(sources);
  for (const writer of writers) {
    const register = registersWritten(code[writer])[0]?.index;
    const reached = new Set(register === undefined ? [] : successors(code, writer));
    for (const at of reached) {
      if (at < start || at >= end) continue;
      if (registersRead(code[at]).some(({ index }) => index === register)) {
        found.add(at);
        writers.add(at);
      }
      if (!registersWritten(code[at]).some(({ index }) => index === register))
        for (const next of successors(code, at)) reached.add(next);
    }
  }
  return found;
}

/** A loop does not wait if it has a counter that ends it, and nothing that it polls can end it sooner. */
function loopMayWait(code: readonly Instruction[], start: number, end: number): boolean {
  const all = Array.from({ length: end - start }, (_, index) => start + index);
  if (!all.some((index) => mayRead(code[index]))) return false;
  const exits = all.filter(
    (index) =>
      code[index].op === "branch" && jumpTargets(code[index]).some((target) => target < start || target >= end),
  );
  const decidesExit = (sources: readonly number[]): boolean => {
    const found = dependents(code, start, end, sources);
    return exits.some((exit) => found.has(exit));
  };
  // What follows the last place that a jump leads to runs in every iteration.
  const last = Math.max(start, ...all.flatMap((index) => jumpTargets(code[index])).filter((target) => target < end));
  const counters = all.filter((index) => {
    const instruction = code[index];
    const isArithmetic =
      instruction.op === "offset" ||
      (instruction.op === "compute" && /^(add|sub|mul|div|sh[lr])\./.test(instruction.operation));
    return (
      index >= last &&
      isArithmetic &&
      registersRead(instruction).some((read) => read.index === registersWritten(instruction)[0].index)
    );
  });
  return !decidesExit(counters) || decidesExit(all.filter((index) => mayPoll(code[index])));
}

export class WaitingLoops {
  private readonly routines: Routines;
  private readonly loops = new Map<IrFunction, readonly (readonly [start: number, end: number])[]>();
  private readonly waiting = new Map<IrFunction, boolean>();

  constructor(routines: Routines) {
    this.routines = routines;
  }

  /** Whether an instruction of a routine's code lies in a loop that may wait. */
  cover(source: IrFunction, index: number): boolean {
    return this.of(source).some(([start, end]) => start <= index && index < end);
  }

  /** Whether a routine's code, or that of anything that it calls, has such a loop. */
  mayWait(source: IrFunction): boolean {
    const { waiting } = this;
    if (waiting.has(source)) return waiting.get(source)!;
    // That is also the answer to a recursive call.
    waiting.set(source, true);
    const callMayWait = (instruction: Instruction): boolean =>
      instruction.op === "call" &&
      (instruction.callee.kind !== "function" || this.mayWait(this.routines.get(instruction.callee.index).source));
    waiting.set(source, this.of(source).length > 0 || source.code.some(callMayWait));
    return waiting.get(source)!;
  }

  private of(source: IrFunction): readonly (readonly [start: number, end: number])[] {
    const { code } = source;
    if (!this.loops.has(source))
      this.loops.set(
        source,
        [...findLoops(code)].filter(([start, end]) => end - start > LARGEST_LOOP || loopMayWait(code, start, end)),
      );
    return this.loops.get(source)!;
  }
}

/** For an instruction of the warp's frame, or one of the calls that led there. */
export function isInWaitingLoop({ frame, machine }: MachineWarp, index: number): boolean {
  if (machine.waitingLoops.cover(frame.routine.source, index)) return true;
  for (let callee = frame; callee.parent; callee = callee.parent)
    if (machine.waitingLoops.cover(callee.parent.routine.source, callee.callIndex)) return true;
  return false;
}
