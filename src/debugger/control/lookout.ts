import { INLINING_DEPTH } from "../../ir/optimised.ts";
import type { IrFunction } from "../../ir/program.ts";
import type { CompiledRun } from "../../machine/debug-control.ts";
import type { Machine } from "../../machine/machine.ts";
import type { MachineWarp } from "../../machine/warp.ts";
import { pointBefore } from "../points.ts";

/** A warp was about to begin this instruction of the written code, after this many steps of the run. */
export interface Sighting {
  readonly warp: MachineWarp;
  readonly lanes: number;
  readonly steps: number;
  readonly code: IrFunction;
  readonly index: number;
  readonly depth: number;
}

/** The host has run compiled code, from after this many steps, and in a frame that starts at this depth. */
export interface Skipped {
  readonly run: CompiledRun;
  readonly steps: number;
  readonly frameDepth: number;
}

export interface SightingSink {
  add(sighting: Sighting): void;
  /** Without `skipped`, nothing is known of what the host has run since it was last seen. */
  skipHost(skipped: Skipped | undefined): void;
}

/** Passes on the instructions that matter to a step back: those that begin a statement, make a call or return. */
export class Lookout {
  private readonly sink: SightingSink;
  // Of the main thread's last instruction that was seen.
  private clockAfter = 0;
  private steps = 0;
  private frameDepth = 0;

  constructor(sink: SightingSink) {
    this.sink = sink;
  }

  /** Before each instruction that is interpreted, or that compiled host code starts with. */
  see(warp: MachineWarp): void {
    const { machine } = warp;
    this.catchUp(machine);
    if (warp === machine.main) {
      this.clockAfter++;
      this.steps = machine.instructions;
      this.frameDepth = warp.frame.depth * INLINING_DEPTH;
    }
    const { code, index, depth, begins } = pointBefore(warp);
    const { startsStatement, op } = code.code[index];
    if (begins && (startsStatement || op === "call" || op === "return"))
      this.sink.add({ warp, lanes: warp.active, steps: machine.instructions, code, index, depth });
  }

  catchUp({ main, debug: { latestCompiledRun: run } }: Machine): void {
    const { clockAfter, steps, frameDepth } = this;
    if (main.clock === clockAfter) return;
    const isAll = run?.clock === clockAfter && clockAfter + run.steps - 1 === main.clock;
    this.sink.skipHost(isAll ? { run, steps, frameDepth } : undefined);
    this.clockAfter = main.clock;
  }
}
