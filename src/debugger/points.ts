// The machine runs optimised code, in which one frame may hold several inlined calls. The debugger speaks of the
// functions as they were written, and this file translates.
import { resultOf } from "../ir/flow.ts";
import { type Body, INLINING_DEPTH, type Origin } from "../ir/optimised.ts";
import type { IrFunction } from "../ir/program.ts";
import type { Frame } from "../machine/frame.ts";

/** An instruction of the written code, in one call. */
export interface Point {
  readonly frame: Frame;
  readonly code: IrFunction;
  readonly index: number;
  /** Absent where the frame runs the written function itself. */
  readonly body: Body | undefined;
  /** Greater in a call than in its caller, though not always by 1. */
  readonly depth: number;
  /** False where the thread is already amid the instruction, or the debugger has no reason to stop at it. */
  readonly begins: boolean;
}

function pointOf(frame: Frame, pc: number, origin: Origin | undefined, begins: boolean): Point {
  const depth = frame.depth * INLINING_DEPTH + (origin?.body.depth ?? 0);
  if (origin) return { frame, code: origin.body.function, index: origin.index, body: origin.body, depth, begins };
  return { frame, code: frame.routine.source, index: pc, body: undefined, depth, begins: true };
}

/** Of lanes that will run the instruction at `pc` next. */
export function pointBefore({ frame, pc }: { readonly frame: Frame; readonly pc: number }): Point {
  const { stop, written } = frame.routine.source.code[pc] ?? {};
  return pointOf(frame, pc, stop ?? written, stop !== undefined);
}

/** Of lanes that wait in the instruction at `pc`, or in a call that it made. */
export function pointWithin(frame: Frame, pc: number): Point {
  return pointOf(frame, pc, frame.routine.source.code[pc].written, false);
}

export function callerPoint({ frame, body }: Point): Point | undefined {
  return body?.call ? pointOf(frame, 0, body.call, false) : frame.parent && pointWithin(frame.parent, frame.callIndex);
}

/** Whether the instruction after `pc` finishes the work of the one at `pc`, such as a copy that goes scalar by scalar. */
export function goesOnAfter({ frame, pc }: { readonly frame: Frame; readonly pc: number }): boolean {
  const { code, optimised } = frame.routine.source;
  const [{ written }, next] = [code[pc], code[pc + 1]];
  if (!written || !next || next.stop) return false;
  if (written.body === next.written!.body && written.index === next.written!.index) return true;
  const setsMark = next.op === "compute" && optimised!.cells.some(({ mark }) => mark.index === next.result.index);
  return setsMark && code[pc].op !== "builtin" && resultOf(code[pc]) !== undefined;
}
