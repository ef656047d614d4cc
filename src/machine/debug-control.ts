import type { IrFunction } from "../ir/program.ts";
import type { SourceLine } from "../ir/source.ts";
import type { Allowance } from "./fuel.ts";
import { KernelKill } from "./halt.ts";
import type { Machine } from "./machine.ts";
import type { Launch } from "./views.ts";
import type { MachineWarp } from "./warp.ts";

/** The code that a debugger must see instruction by instruction. The rest may run compiled. */
export interface Attention {
  /** Whether that includes any of `source.code[start]` up to but not including `source.code[end]`. */
  hostCode(source: IrFunction, start: number, end: number): boolean;
  /** By index. It is asked again whenever the interpreter has run a block. */
  blocks(launch: Launch): readonly number[] | "all";
}

export const EVERYTHING: Attention = { hostCode: () => true, blocks: () => "all" };
export const NOTHING: Attention = { hostCode: () => false, blocks: () => [] };

/** Of some compiled host code. Depths count as a debugger's do, from the frame in which the code is entered. */
export interface RegionOutline {
  /** Of the call that the code belongs to. That call lasts while the code runs. */
  readonly depth: number;
  /** Those at which it has code of the user's. */
  readonly userDepths: ReadonlySet<number>;
}

/** A stretch of the main thread that has run as compiled code. `after` counts the steps from its start. */
export interface CompiledRun {
  readonly region: { hasAny(attention: Attention): boolean };
  readonly outline: RegionOutline;
  /** The thread's clock, with the first step counted. */
  readonly clock: number;
  readonly steps: number;
  /** The last line that the outline's call has been on, and when it came there, as far as this stretch shows. */
  readonly line?: { readonly line: SourceLine; readonly after: number; readonly followsAnother: boolean };
  /** The last statement of the user's in a deeper call. */
  readonly deeperStatementAfter?: number;
}

/** What a debugger may do to a machine beyond running it. */
export class DebugControl {
  /** Asked before every instruction that is interpreted. Whatever leads to a finding is. */
  pausesBefore: ((warp: MachineWarp) => boolean) | undefined = undefined;
  attention = NOTHING;
  /** To be set before the run. Compiled host code then notes its lines, and keeps variables that the program will not read again. */
  isAttached = false;
  latestCompiledRun: CompiledRun | undefined = undefined;
  private readonly machine: Machine;

  constructor(machine: Machine) {
    this.machine = machine;
  }

  /** Lets `act` run warps out of their turn, within the allowance. */
  intervene(allowance: Allowance, act: () => void): void {
    const { machine } = this;
    machine.fuel.allow(allowance);
    try {
      act();
    } catch (thrown) {
      if (!(thrown instanceof KernelKill)) return machine.halt(thrown);
      machine.queue.running!.kill = thrown;
      machine.run({ instructions: machine.instructions });
    }
  }
}
