import type { CheckSubject } from "../../ir/value-checks.ts";
import { openFrame, type Frame } from "../frame.ts";
import type { MachineAllocation } from "../memory/allocation.ts";
import { reachFromHost } from "../memory/host-instructions.ts";
import type { Routine } from "../routine.ts";
import { reportValue } from "../value-checks.ts";
import type { MachineWarp } from "../warp.ts";

/** Compiled calls nest on JavaScript's own stack, so every so many levels they go back to the interpreter's loop. */
const DEEPEST_NESTING = 100;
let nesting = 0;

export interface InlinedCall {
  readonly index: number;
  readonly routine: Routine;
}

/** An instruction in compiled code, with the inlined calls that lead to it. */
export interface CompiledSite {
  readonly calls: readonly InlinedCall[];
  readonly index: number;
}

/** Gives the warp the stack and the clock that the interpreter would have had. */
export function standAt(warp: MachineWarp, site: CompiledSite, clock: number): void {
  for (const { index, routine } of site.calls) warp.frame = openFrame(routine, warp, warp.frame, index);
  warp.clock = clock;
  warp.pc = site.index + 1;
}

/** For an access that is watched or invalid. */
export function reachSlowly(
  warp: MachineWarp,
  site: CompiledSite,
  clock: number,
  kind: "read" | "write",
  id: number,
  offset: number,
  size: number,
): MachineAllocation {
  const { frame } = warp;
  standAt(warp, site, clock);
  const allocation = reachFromHost(warp, kind, id, offset, size);
  returnTo(warp, frame);
  return allocation;
}

/** For a check that has failed. */
export function reportAt(
  warp: MachineWarp,
  site: CompiledSite,
  clock: number,
  subject: CheckSubject,
  a: number,
  b: number,
): void {
  const { frame } = warp;
  standAt(warp, site, clock);
  reportValue(warp, subject, 1, a, b);
  returnTo(warp, frame);
}

function returnTo(warp: MachineWarp, frame: Frame): void {
  for (; warp.frame !== frame; warp.frame = warp.frame.parent!) warp.frame.close(warp.machine.memory);
}

/** Runs the call that `caller` has just made, until it ends or must pause. */
export function runCallee(warp: MachineWarp, caller: Frame): void {
  if (nesting === DEEPEST_NESTING) return;
  const { depth } = caller;
  nesting++;
  try {
    while (warp.frame.depth > depth && warp.clock < warp.until) {
      const op = warp.ops[warp.pc++];
      warp.clock++;
      op.run(warp, op);
    }
  } finally {
    nesting--;
  }
}
